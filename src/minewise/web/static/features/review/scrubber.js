// The progress chart, which is also the slider. A pointer picks a time on it; keys and screen
// readers go move by move, through a range input that lies unseen on top.

import { clockText } from "../../model/words.js";
import { chart, dot, line } from "../../ui/chart.js";
import { find, write } from "../../ui/dom.js";
import { progressChart, sliderAtEnd, sliderAtMove } from "./messages.js";

/** @import { Timeline } from "./timeline.js" */

const MOST_POINTS = 400;
const SNAP_PIXELS = 8;

export class Scrubber {
  /** @type {HTMLInputElement} */
  #slider = find("#move");
  #box = find("#scrubber");

  /**
   * @param {Timeline} timeline
   * @param {(at: number) => void} go
   */
  constructor(timeline, go) {
    this.timeline = timeline;
    this.#drawChart();
    this.#slider.max = String(timeline.end + 1);
    this.#slider.oninput = () => go(this.#slider.valueAsNumber - 1);
    this.#box.onpointerdown = (event) => {
      this.#box.setPointerCapture(event.pointerId);
      go(this.#placeAt(event, SNAP_PIXELS));
    };
    this.#box.onpointermove = (event) => {
      if (this.#box.hasPointerCapture(event.pointerId)) go(this.#placeAt(event, SNAP_PIXELS / 4));
    };
  }

  /** @param {number} at */
  show(at) {
    const { timeline } = this;
    const comment = timeline.comment(at);
    const time = clockText(timeline.time(at));
    this.#slider.value = String(at + 1);
    this.#slider.ariaValueText = comment
      ? sliderAtMove(at + 1, timeline.end, time, comment.label)
      : sliderAtEnd(time);
    this.#box.style.setProperty("--at", String(this.#across(at)));
    write(find("#elapsed"), `${time} / ${clockText(timeline.review.timeMs)}`);
  }

  /**
   * From 0 to 1: by time, or by moves in a game that took none.
   * @param {number} at
   */
  #across(at) {
    const { review, end } = this.timeline;
    return review.timeMs ? this.timeline.time(at) / review.timeMs : at / (end || 1);
  }

  /**
   * The nearest move, or a turning point within reach.
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #placeAt({ clientX }, reach) {
    const { left, width } = this.#box.getBoundingClientRect();
    const { review, end } = this.timeline;
    /** @param {number} at */
    const away = (at) => Math.abs(left + this.#across(at) * width - clientX);
    /** @param {number[]} places */
    const nearest = (places) => places.reduce((best, at) => (away(at) < away(best) ? at : best));
    const points = review.turningPoints.filter((at) => away(at) <= reach);
    if (points.length) return nearest(points);
    return clientX > left + width ? end : nearest([...Array(end + 1).keys()]);
  }

  #drawChart() {
    const { timeline } = this;
    const { turningPoints } = timeline.review;
    const reached = timeline.share(timeline.end);
    /** @param {number} at */
    const point = (at) => [this.#across(at), timeline.share(at) / (reached || 1)];
    const stride = Math.ceil((timeline.end + 1) / MOST_POINTS);
    const places = [...Array(timeline.end + 1).keys()].filter(
      (at) => at % stride === 0 || at === timeline.end || turningPoints.includes(at),
    );
    const dots = turningPoints.map((at) => dot(point(at), timeline.comment(at)?.tone));
    const share = Math.floor(100 * reached);
    const name = progressChart(share);
    find("#curve").replaceChildren(chart(name, [line(places.map(point)), ...dots]));
  }
}
