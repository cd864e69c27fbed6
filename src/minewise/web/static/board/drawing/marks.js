// What the coach paints over a cell. Each mark has a shape of its own, so none rests on colour.

import { COVERED } from "../../rules/position.js";
import { drawShapes, TILES, WHITE, write } from "./tiles.js";

/** @import { Mark } from "../../model/explanation.js" */
/** @import { Painter, Pen, Shape } from "./tiles.js" */

/** @param {number} radius */
const circle = (radius) => `M16 ${16 - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/**
 * On a covered cell these take the place of its odds. What earlier steps settled is a pennant or a
 * tick, so "dotted" and "ringed" each mean one thing.
 * @type {Partial<Record<Mark, Shape>>}
 */
const SIGNS = {
  known: ["m10.6 7.7 13.1 5.4-10.3 4.8v6.7h-2.8z", WHITE],
  cleared: ["m7.7 16.6 2.5-2.5 3.9 3.8 8-8.6 2.5 2.5L14.1 23z", WHITE],
  safe: [circle(6.6), WHITE, 3.5],
  mine: [circle(7.4), WHITE],
};

/** @type {Painter} */
export function paintMarks(pen, { state, mark, odds }) {
  const { context, side, ratio, colours } = pen;
  const open = state < COVERED;
  context.globalAlpha = pen.markOpacity;
  const ink = mark && mark in TILES ? WHITE : colours.ink;
  const sign = state === COVERED && mark && SIGNS[mark];
  if (sign) return drawShapes(pen, [sign], ink);
  if (mark === "area") shade(pen);
  if (mark === "shared") stripe(pen);
  if (mark === "clue") outline(pen, open ? colours.coach : colours.clue, 0.078 * side);
  if (mark === "guess") outline(pen, WHITE, 2 * ratio);
  if (mark === "safe") drawShapes(pen, [[circle(14.3), open ? colours.coach : WHITE, 2.5]]);
  if (state !== COVERED) return;
  if (odds) {
    // A bare 0 would look like the ring of a safe cell.
    const text = odds === "0" ? "0%" : odds;
    const size = Math.max(0.35 * side, text.length < 3 ? Math.min(10 * ratio, side / 2) : 0);
    if (mark === "shared")
      Object.assign(context, { shadowColor: colours.halo, shadowBlur: 2 * ratio });
    write(pen, text, ink, size, 600);
  } else if (mark === "guess") {
    write(pen, "?", WHITE, 0.56 * side);
  }
}

/** @type {(pen: Pen, inset: number) => Path2D} */
function square({ side, line }, inset) {
  const path = new Path2D();
  const [from, length] = [line + inset, side - 2 * (line + inset)];
  path.roundRect(from, from, length, length, Math.max(0.15 * side - inset, 0));
  return path;
}

/** @type {(pen: Pen, colour: string, width: number) => void} */
function outline(pen, colour, width) {
  const lineWidth = Math.max(Math.round(width), 1);
  Object.assign(pen.context, { strokeStyle: colour, lineWidth }).stroke(square(pen, lineWidth / 2));
}

/** @param {Pen} pen */
function shade({ context, side, line, colours }) {
  Object.assign(context, { fillStyle: "#a678f540", strokeStyle: colours.coach, lineWidth: line });
  context.fillRect(0, 0, side, side);
  context.setLineDash([3 * line, 2 * line]);
  context.strokeRect(line / 2, line / 2, side - line, side - line);
}

/** @param {Pen} pen */
function stripe(pen) {
  const { context, side, ratio, colours } = pen;
  const stripes = new Path2D();
  for (let at = 3 * ratio; at < 2 * side; at += 10 * ratio) {
    stripes.moveTo(at, 0);
    stripes.lineTo(0, at);
  }
  context.save();
  context.clip(square(pen, 0));
  Object.assign(context, { strokeStyle: colours.stripe, lineWidth: 2 * ratio }).stroke(stripes);
  context.restore();
}
