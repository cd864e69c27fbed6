import { make } from "./dom.js";

/**
 * A table whose first column names its rows. It scrolls by itself where it is too wide.
 * @param {string} name
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
export function table(name, headings, rows) {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...rest]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, first),
      ...rest.map((cell) => make("td", {}, cell)),
    ),
  );
  return make(
    "div",
    { class: "rows", role: "group", "aria-label": name, tabindex: "0" },
    make("table", { "aria-label": name }, make("thead", {}, head), make("tbody", {}, ...body)),
  );
}

/**
 * A chart's figures, folded away beneath it.
 * @param {Parameters<typeof table>} content
 */
export const asTable = (...content) =>
  make("details", {}, make("summary", {}, "Show as a table"), table(...content));
