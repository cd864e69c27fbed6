import { parseSize } from "../rules/size.js";

/**
 * The date gives the seed.
 * @param {string} date
 */
export const dailySetup = (date) => ({
  size: parseSize("intermediate"),
  seed: `daily-${date}`,
  daily: date,
});
