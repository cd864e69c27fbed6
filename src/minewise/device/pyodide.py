"""Pyodide from its npm package, with a standard library that is trimmed and precompiled."""

import json
from pathlib import Path

from minewise.device.archive import unzipped, zipped
from minewise.device.tools import Workspace, program

PACKAGE = "pyodide@314.0.8"
_UNCHANGED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# A test imports in the worker all that our code imports, so a module that is needed cannot be here.
_UNUSED = """
    _pyrepl argparse bdb cProfile cmd compileall configparser ctypes difflib doctest email ftplib
    http imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pyclbr pydoc smtplib socketserver sqlite3 tarfile tomllib trace unittest wave
    wsgiref xml xmlrpc
"""
_PRECOMPILE = Path(__file__).with_name("precompile.mjs")
INPUTS = (Path(__file__), _PRECOMPILE)


def check() -> None:
    program("npm")
    program("node")


def build(workspace: Workspace) -> dict[str, bytes]:
    options = ("--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--no-save")
    failure = f"npm could not fetch {PACKAGE}. It needs a connection to its registry."
    workspace.run(program("npm"), "install", *options, PACKAGE, failure=failure)
    package = workspace.folder / "node_modules/pyodide"

    compiled = workspace.folder / "stdlib.zip"
    failure = "Node.js could not run Pyodide. Install Node.js 20 or newer."
    workspace.run(program("node"), _PRECOMPILE, package, compiled, failure=failure)
    unused = _UNUSED.split()
    modules = {
        name: code
        for name, code in unzipped(compiled.read_bytes()).items()
        if name.partition("/")[0].removesuffix(".pyc") not in unused
    }
    # The rest of the lock file lists packages on another host, and none is ever loaded.
    lock = {"info": json.loads((package / "pyodide-lock.json").read_bytes())["info"]}
    return {name: (package / name).read_bytes() for name in _UNCHANGED} | {
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "python_stdlib.zip": zipped(modules),
    }
