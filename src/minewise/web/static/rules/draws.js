// The twin of minewise/rules/draws.py.

/**
 * The stream of draws that a key stands for.
 * @param {string} key
 * @returns {(bound: number) => number} One of 0 to bound - 1, each equally likely.
 */
export function draws(key) {
  let [a, b, c, count] = [0x4d696e65, 0x77697365, 0x9e3779b9, 1];
  const word = () => {
    const next = (a + b + count++) >>> 0;
    a = b ^ (b >>> 9);
    b = Math.imul(c, 9);
    c = (((c << 21) | (c >>> 11)) + next) | 0;
    return next;
  };
  /** @param {number} words */
  const skip = (words) => {
    for (let skipped = 0; skipped < words; skipped++) word();
  };
  for (let unit = 0; unit < key.length; unit++) {
    a ^= key.charCodeAt(unit);
    skip(3);
  }
  skip(16);
  return (bound) => {
    const fair = 2 ** 32 - (2 ** 32 % bound);
    let drawn = word();
    while (drawn >= fair) drawn = word();
    return drawn % bound;
  };
}
