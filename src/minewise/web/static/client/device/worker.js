// Runs `minewise.api` in Pyodide. The first message brings the files, and each later one a question.

/** @import { CoachFiles } from "./files.js" */

/** @typedef {{files: CoachFiles} | {name: string, body: Uint8Array}} ToWorker */
/**
 * After the files or a question. A `crash` leaves Python in an unknown state.
 * @typedef {{refused: boolean, body: Uint8Array, heapBytes: number} | {crash: string}} FromWorker
 */

const PACKAGES = ["libraries.zip", "kernel.zip", "minewise.zip"];
// The modules for a hint are imported now, so that the first one is as quick as the rest.
const SETUP = `
import minewise.api.hints
from minewise.api import reply
from pyodide.ffi import to_js

lambda name, body: to_js([*reply(name, body.to_bytes())])
`;

/** @type {{_module: {HEAPU8: Uint8Array}}} */
let python;
/** @type {(name: string, body: Uint8Array) => [boolean, Uint8Array]} */
let reply;

/** Imports from the copy, since its address may be out of reach. @param {Blob} source */
const importModule = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** @param {CoachFiles} files */
async function start(files) {
  // Pyodide fetches its WebAssembly and standard library by name, and has no option to be given them.
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "content-type": type } });
  };
  const [loader, runtime] = await Promise.all(
    [files["pyodide.mjs"], files["pyodide.asm.mjs"]].map(importModule),
  );
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  for (const name of PACKAGES) {
    const extractDir = pyodide._api.sitePackages;
    pyodide.unpackArchive(await files[name].arrayBuffer(), "zip", { extractDir });
  }
  reply = pyodide.runPython(SETUP);
  python = pyodide;
}

/** @param {ToWorker} message @returns {Promise<FromWorker>} */
async function respond(message) {
  if ("files" in message) await start(message.files);
  const [refused, body] =
    "name" in message ? reply(message.name, message.body) : [false, new Uint8Array()];
  return { refused, body, heapBytes: python._module.HEAPU8.length };
}

addEventListener("message", async ({ data }) =>
  postMessage(await respond(data).catch((error) => ({ crash: String(error) }))),
);
