// How one cell is painted. Symbols are drawn on a square of 32 units, and need no font.

import { COVERED, EXPLODED, FLAGGED, MINE, WRONG_FLAG } from "../../rules/position.js";

/** @import { Extras } from "../extras.js" */
/** @import { Colours } from "./palette.js" */

/** @typedef {Extras & {state: number}} Look */
/**
 * `side` and `line`, the thinnest, are in the device's pixels.
 * @typedef {Colours & {context: OffscreenCanvasRenderingContext2D, side: number, line: number, ratio: number}} Pen
 */
/** @typedef {(pen: Pen, look: Look) => void} Painter */
/** An SVG path, its colour, and its width if it is a line. @typedef {[string, string, number?]} Shape */

export const [WHITE, YELLOW] = ["#fff", "#ffcb5c"];
export const BLAST =
  "m16 3 2 6.2 5.3-3.8-2 6.2h6.6l-5.3 3.9 5.3 3.9h-6.6l2 6.2-5.3-3.8-2 6.2-2-6.2-5.3 3.8 2-6.2H4.1l5.3-3.9-5.3-3.9h6.6l-2-6.2L14 9.2z";

/** @type {Record<number, Shape[]>} */
const SYMBOLS = {
  [FLAGGED]: [
    ["m12 6.5 13.5 5.2L12 17z", YELLOW],
    ["M11.3 7v17.5", WHITE, 2.4],
  ],
  [MINE]: [["M16 8a7.5 7.5 0 1 0 .01 0", WHITE]],
  [EXPLODED]: [[BLAST, WHITE]],
  [WRONG_FLAG]: [
    ["m8 4.5 12 4.7L8 14z", YELLOW],
    ["M7.5 5v17", WHITE, 2.2],
    ["m16 16 10 10m0-10L16 26", WHITE, 3.2],
  ],
};

/** @type {Shape[]} */
export const START = [["m11.5 7.7 12.8 7.7-12.8 7.6z", "#1d2a30"]];

/** @type {(colour: string) => Shape[]} */
export const questionMark = (colour) => [
  ["M11.5 11.5c0-5.5 9-5.5 9 0 0 3.5-4.5 3-4.5 7M16 23.5v.1", colour, 3],
];

/** A tile's face and its lower edge, where they are not the theme's. @type {Record<string, string[]>} */
export const TILES = {
  [MINE]: ["#2b3a41"],
  [EXPLODED]: ["#c2352b", "#93271f"],
  [WRONG_FLAG]: ["#8a4a12", "#6a380d"],
  start: [YELLOW, "#b98a1f"],
  safe: ["#7b3fe0", "#7b3fe0"],
  guess: ["#7b3fe0", "#7b3fe0"],
  mine: ["#3a1d70", "#d0b0ff"],
};

/** @type {Painter} */
export function paintCell(pen, look) {
  const { context, side, line, colours } = pen;
  const { state, start, question, mark, odds } = look;
  if (state < COVERED) {
    context.fillStyle = colours.hairline;
    context.fillRect(side - line, 0, line, side);
    context.fillRect(0, side - line, side, line);
    if (state) write(pen, String(state), colours[`number-${state}`], 0.56 * side);
    return;
  }
  const marked = Boolean(mark || odds);
  const [face, edge] = pen.forced && marked ? ["#000", "#000"] : tileColours(pen, look);
  const tile = new Path2D();
  tile.roundRect(line, line, side - 2 * line, side - 2 * line, Math.max(0.18 * side - line, 0));
  if (pen.forced && marked) {
    Object.assign(context, { strokeStyle: colours.edge, lineWidth: 2 * line }).stroke(tile);
  }
  context.save();
  context.clip(tile);
  const edgeTop = side - line - Math.round(Math.min(2 * pen.ratio, side / 10));
  Object.assign(context, { fillStyle: face }).fillRect(0, 0, side, edgeTop);
  Object.assign(context, { fillStyle: edge }).fillRect(0, edgeTop, side, side);
  context.restore();
  const note = start ? START : question && !marked ? questionMark(WHITE) : [];
  const only = marked ? WHITE : colours.open;
  drawShapes(pen, SYMBOLS[state] ?? note, pen.forced ? only : undefined);
}

/** @type {(pen: Pen, look: Look) => string[]} */
function tileColours({ colours, forced }, { state, start, mark, awaited }) {
  if (awaited || (forced && state === EXPLODED)) return [colours.held, colours.held];
  const own = TILES[mark ?? ""] ?? TILES[start && state === COVERED ? "start" : state];
  const [face = colours.covered, edge = colours.edge] = (!forced && own) || [];
  return [face, edge];
}

/**
 * @param {Pen} pen
 * @param {Shape[]} shapes
 * @param {string} [only] One colour for them all.
 */
export function drawShapes({ context, side, line }, shapes, only) {
  const unit = (side - 2 * line) / 32;
  context.save();
  context.transform(unit, 0, 0, unit, line, line);
  context.lineCap = "round";
  for (const [path, colour, width] of shapes) {
    context.fillStyle = context.strokeStyle = only ?? colour;
    context.lineWidth = width ?? 1;
    context[width ? "stroke" : "fill"](new Path2D(path));
  }
  context.restore();
}

/**
 * Text in the middle of the cell.
 * @param {Pen} pen
 * @param {string} text
 * @param {string} colour
 * @param {number} size
 */
export function write({ context, side, font }, text, colour, size, weight = 700) {
  context.font = `${weight} ${size}px ${font}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  const height = context.measureText("1").actualBoundingBoxAscent;
  context.fillText(text, side / 2, Math.floor((side + height) / 2), side * 0.9);
}
