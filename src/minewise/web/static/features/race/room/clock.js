// The round's time, for those who have no field.

import { durationText } from "../../../model/words.js";
import { find, write } from "../../../ui/dom.js";
import { isUnderWay } from "./words.js";

/** @import { Connection } from "../connect.js" */

const clock = find("#room-clock");
let timer = 0;

/** @param {Connection | null} connection Null stops it. */
export function runClock(connection) {
  clearTimeout(timer);
  const view = connection?.view;
  clock.hidden = !view || !isUnderWay(view);
  if (!view || clock.hidden) return;
  const counting = view.phase === "countdown";
  const left = Math.max(((counting ? view.startsAt : view.endsAt) ?? 0) - connection.now, 0);
  const seconds = Math.ceil(left / 1000);
  write(clock, counting ? `Starts in ${seconds}` : durationText(seconds * 1000));
  if (left) timer = setTimeout(() => runClock(connection), (left % 1000) + 1);
}
