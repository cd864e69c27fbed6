// The site's addresses. It may stand at the root of its origin, or under a path.

/** This file is at BASE/static/RELEASE/client/. */
const BASE = new URL("../../..", import.meta.url);

/** @param {string} path As it would be at the root, such as `/daily`. */
export const address = (path) => BASE.pathname + path.slice(1);

/** With the origin, to pass on. @param {string} path */
export const fullAddress = (path) => BASE.href + path.slice(1);

/** The path of this page as it would be at the root. */
export const currentPath = () => location.pathname.slice(BASE.pathname.length - 1);

/** @param {string} lesson */
export const lessonAddress = (lesson) => address(`/learn#${encodeURIComponent(lesson)}`);

/**
 * @param {"game" | "race" | "file"} kind
 * @param {string} id
 */
export const reviewAddress = (kind, id) => address(`/review?${kind}=${encodeURIComponent(id)}`);
