import { clockText, sizeName } from "./words.js";

/** An unfinished game in words: "Expert game at 1:23". @param {import("./solo.js").Solo} solo */
export const gameName = ({ setup, clock }) =>
  `${setup.daily ? "Daily" : sizeName(setup.size)} game at ${clockText(clock.ms)}`;
