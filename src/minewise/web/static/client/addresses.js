// The site's addresses. It may stand at the root of its origin, or under a path.

/** This file is at BASE/static/RELEASE/client/. */
const BASE = new URL("../../..", import.meta.url);

/** False in an exported site: its host has files, and answers no question and runs no race. */
export const hasServer = !globalThis.document?.querySelector("[data-no-server]");

/** On a file host each page is a folder, and there is none for a race. @param {string} path */
const asFolder = (path) =>
  path.replace(/^\/race\/(?=\w)/, "/race?code=").replace(/^\/\w+(?=$|[?#])/, "$&/");

/** @param {string} path As it would be at the root of a server, such as `/daily`. */
export const address = (path) => BASE.pathname + (hasServer ? path : asFolder(path)).slice(1);

/** With the origin, to pass on. @param {string} path */
export const fullAddress = (path) => BASE.origin + address(path);

/** @param {string} lesson */
export const lessonAddress = (lesson) => address(`/learn#${encodeURIComponent(lesson)}`);

/**
 * @param {"game" | "race" | "file"} kind
 * @param {string} id
 */
export const reviewAddress = (kind, id) => address(`/review?${kind}=${encodeURIComponent(id)}`);
