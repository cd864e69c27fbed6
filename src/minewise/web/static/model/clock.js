/** Active time in milliseconds, from a source that the device's date and time cannot move. */
export class Clock {
  /** @type {number | null} */
  #since = null;
  #before;

  constructor(elapsed = 0) {
    this.#before = elapsed;
  }

  get ms() {
    return Math.round(this.#before + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  start() {
    this.#since ??= performance.now();
  }

  stop(at = this.ms) {
    this.#before = at;
    this.#since = null;
  }
}
