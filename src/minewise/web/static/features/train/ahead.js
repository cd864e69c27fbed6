/**
 * Asks now for what will be wanted later. If that failed, wanting it asks again.
 * @template T
 * @param {() => Promise<T>} ask
 * @returns {() => Promise<T>}
 */
export function ahead(ask) {
  const early = ask();
  const failed = early.then(
    () => false,
    () => true,
  );
  return async () => ((await failed) ? ask() : early);
}
