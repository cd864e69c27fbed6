// Where storage has failed the player. The page listens, and tells them.

/** @typedef {{kind: "unkept" | "short"} | {kind: "aside", what: string, error: unknown}} Failure */

/** Those that came before anyone listened. @type {Failure[]} */
const early = [];
/** @type {(failure: Failure) => void} */
let report = (failure) => early.push(failure);
let reportedUnkept = false;

/** @param {typeof report} listener */
export function watchFailures(listener) {
  report = listener;
  for (const failure of early.splice(0)) report(failure);
}

export function reportUnkept() {
  if (!reportedUnkept) report({ kind: "unkept" });
  reportedUnkept = true;
}

export const reportShortOfSpace = () => report({ kind: "short" });

/** @type {(what: string, error: unknown) => void} */
export const reportSetAside = (what, error) => report({ kind: "aside", what, error });
