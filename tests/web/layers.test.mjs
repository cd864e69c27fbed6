// Holds the layers of docs/architecture.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const STATIC = new URL("../../src/minewise/web/static/", import.meta.url);
const LAYERS = [
  ["rules"],
  ["model"],
  ["storage", "client"],
  ["ui"],
  ["board"],
  ["features"],
  ["pages"],
];

/** Any relative address of a module or a style sheet: static, dynamic and type imports alike. */
const IMPORT = /["'`](\.\.?\/[^"'`\s]+\.(?:js|css))["'`]/g;

const modules = readdirSync(STATIC, { recursive: true })
  .filter((name) => name.endsWith(".js") && name !== "service-worker.js")
  .map((name) => [name, readFileSync(new URL(name, STATIC), "utf8")]);

const layerOf = (name) => LAYERS.findIndex((folders) => folders.includes(name.split("/")[0]));
const partOf = (name) => name.split("/", name.startsWith("features/") ? 2 : 1).join("/");

function wrongImports(name, source) {
  return [...source.matchAll(IMPORT)]
    .map(([, address]) => posix.join(posix.dirname(name), address))
    .filter((other) => partOf(other) !== partOf(name) && layerOf(other) >= layerOf(name))
    .map((other) => `${name} imports ${other}`);
}

const holding = (pattern) => modules.filter(([, source]) => pattern.test(source)).map(([n]) => n);

test("every module is in a layer", () => {
  assert.deepEqual(
    modules.map(([name]) => name).filter((name) => layerOf(name) < 0),
    [],
  );
});

test("a module imports only from its own part and from earlier layers", () => {
  assert.deepEqual(
    modules.flatMap(([name, source]) => wrongImports(name, source)),
    [],
  );
});

test("a wrong import is seen in each of its forms", () => {
  for (const [name, source] of [
    ["model/a.js", 'import { b } from "../storage/b.js";'],
    ["storage/a.js", 'export { b } from "../client/b.js";'],
    ["client/a.js", 'import { b } from "../storage/b.js";'],
    ["ui/a.js", '/** @import { B } from "../board/b.js" */'],
    ["features/play/a.js", 'lazy(() => import("../race/b.js"));'],
  ]) {
    assert.equal(wrongImports(name, source).length, 1, source);
  }
});

test("only the board knows its cells' elements", () => {
  assert.deepEqual(
    holding(/gridcell/).filter((name) => !name.startsWith("board/")),
    [],
  );
});

test("only one module makes the site's addresses", () => {
  const rootAbsolute = /(?<!ddress\()(?<=href: |"href", |fetch\(|assign\(|"", )["`]\/[a-z?"]/;
  assert.deepEqual(holding(rootAbsolute), []);
  assert.deepEqual(holding(/location\.origin/), []);
});
