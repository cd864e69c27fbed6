// The table over a room's rounds.

import { roomCsv } from "../../../model/csv.js";
import { find, make, write } from "../../../ui/dom.js";
import { download } from "../../../ui/download.js";
import { table } from "../../../ui/table.js";
import { nameNode } from "../names.js";

/** @import { Table, View } from "../../../model/race.js" */

const POINTS = "A round gives you a point, and one more for each player behind you.";
const SHARED_POINTS = "Each cell that you open is a point.";

/** @type {Table | null} */
let shown = null;

/**
 * @param {Table} rounds With a row or more.
 * @param {View} view
 */
export function showRounds(rounds, { code, rules }) {
  if (rounds === shown) return;
  shown = rounds;
  const numbers = rounds.rows[0].places.map((_, at) => `Round ${at + 1}`);
  const rows = rounds.rows.map(({ name, points, places }) => [
    make("bdi", {}, nameNode(name)),
    String(points),
    ...places.map((place) => String(place ?? "–")),
  ]);
  const drawn = table("Points and places", ["Player", "Points", ...numbers], rows);
  drawn.dataset.crowd = String(rows.length > 12 || numbers.length > 3);
  find("#rounds > div:not(.heading)").replaceChildren(drawn);
  write(find("#rounds > p"), rules.shared ? SHARED_POINTS : POINTS);
  find("#save-table").onclick = () => download(`minewise-room-${code}.csv`, roomCsv(rounds));
}
