// `node precompile.mjs PYODIDE_FOLDER OUTPUT` writes Pyodide's standard library as bytecode.
// Only Pyodide itself is sure to be the right version of Python for that.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

pyodide.FS.writeFile("source.zip", readFileSync(join(folder, "python_stdlib.zip")));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

HEADER = MAGIC_NUMBER + bytes(12)

with ZipFile("source.zip") as source, ZipFile("compiled.zip", "w") as compiled:
    for name in source.namelist():
        if name.endswith(".py"):
            code = compile(source.read(name), name, "exec", optimize=2)
            compiled.writestr(name + "c", HEADER + marshal.dumps(code))
        else:
            compiled.writestr(name, source.read(name))
`);
writeFileSync(output, pyodide.FS.readFile("compiled.zip"));
