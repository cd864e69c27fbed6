// How one cell is painted in the classic look: a raised grey square, or a flat one once it is open.

import { COVERED, EXPLODED, FLAGGED, MINE, WRONG_FLAG } from "../../rules/position.js";
import { BLAST, drawShapes, questionMark, START, TILES, WHITE, write } from "./tiles.js";

/** @import { Painter, Pen, Shape } from "./tiles.js" */

const [BLACK, RED] = ["#000", "#e00000"];

/** @type {Record<number, Shape[]>} */
const SYMBOLS = {
  [FLAGGED]: [
    ["M18.5 5.5v11L7 11z", RED],
    ["M16.5 15.5h2V21h3v2.2H24V26H8v-2.8h4V21h4.5z", BLACK],
  ],
  [MINE]: [
    ["M16 7.5a8.5 8.5 0 1 0 .01 0", BLACK],
    ["M16 4v24M4 16h24M8 8l16 16M24 8 8 24", BLACK, 2],
    ["M13 10.8a2.2 2.2 0 1 0 .01 0", WHITE],
  ],
  [EXPLODED]: [[BLAST, BLACK]],
  [WRONG_FLAG]: [
    ["M14 3v10L3.5 8z", RED],
    ["M12 12h2v6h3v2.5H6V18h6z", BLACK],
    ["m18 18 10 10m0-10L18 28", BLACK, 3],
  ],
};

/** @type {Painter} */
export function paintCell(pen, { state, start, question, mark, odds, awaited }) {
  const { context, side, line, colours } = pen;
  const held = state === COVERED && awaited;
  const own = TILES[mark ?? (start && state === COVERED ? "start" : "")]?.[0];
  if (state >= COVERED && !held && (own || state <= FLAGGED)) {
    raise(pen, own ?? colours.covered);
  } else {
    if (held || state === EXPLODED) {
      Object.assign(context, { fillStyle: held ? colours.held : "#f33" }).fillRect(
        0,
        0,
        side,
        side,
      );
    }
    context.fillStyle = colours.hairline;
    context.fillRect(0, 0, line, side);
    context.fillRect(0, 0, side, line);
  }
  if (state < COVERED) {
    if (state) write(pen, String(state), colours[`number-${state}`], 0.72 * side, 900);
    return;
  }
  const note = start ? START : question && !mark && !odds ? questionMark(BLACK) : [];
  drawShapes(pen, SYMBOLS[state] ?? note, mark && own ? WHITE : undefined);
}

/** @type {(pen: Pen, face: string) => void} */
function raise({ context, side, colours }, face) {
  const bevel = Math.max(Math.round(side / 9), 1);
  Object.assign(context, { fillStyle: colours.edge }).fillRect(0, 0, side, side);
  Object.assign(context, { fillStyle: WHITE }).fill(new Path2D(`M0 0H${side}L0 ${side}z`));
  context.fillStyle = face;
  context.fillRect(bevel, bevel, side - 2 * bevel, side - 2 * bevel);
}
