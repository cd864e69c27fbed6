"""The solver's kernel as WebAssembly: Cython makes C of it, and Zig's clang compiles that.

The C uses only Python's stable ABI, so the headers of any Python from 3.11 on will do.
"""

import json
import os
import shutil
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from minewise.device.archive import zipped
from minewise.device.tools import BuildError, Workspace

TOOLS = ("cython==3.3.2", "ziglang==0.17.1")
_COMPILE = (
    *("cc", "-c", "-target", "wasm32-wasi", "-O2", "-g0", "-fPIC", "-fvisibility=default"),
    # Older browsers, and Node.js 20, refuse some of the features that are on by default.
    "-mcpu=mvp+mutable_globals+sign_ext+nontrapping_fptoint+bulk_memory",
    # Fused multiply-adds round differently, and the device must choose the server's guesses.
    "-ffp-contract=off",
    *("-DPy_LIMITED_API=0x030B0000", "-DCYTHON_LIMITED_API=1", "-DNDEBUG"),
)
_LINK = ("wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s")

_KERNEL = Path(__file__).parents[1] / "solver/kernel"
_PYCONFIG = Path(__file__).with_name("pyconfig.h")
INPUTS = (
    Path(__file__),
    _PYCONFIG,
    *sorted(file for kind in ("json", "pxd", "py", "pyx") for file in _KERNEL.glob(f"*.{kind}")),
)


def check() -> None:
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        raise BuildError(
            "Python's C headers are missing. On Debian or Ubuntu, install python3-dev."
        )


def build(workspace: Workspace) -> dict[str, bytes]:
    failure = (
        f"pip could not install the compiler ({', '.join(TOOLS)}). "
        "It needs a connection to PyPI, and 500 MB of free disk for a minute."
    )
    workspace.pip("install", "--no-compile", *TOOLS, failure=failure)
    # Python.h prefers the pyconfig.h beside it to any other.
    headers = workspace.folder / "include"
    shutil.copytree(sysconfig.get_path("include"), headers, copy_function=shutil.copyfile)
    shutil.copyfile(_PYCONFIG, headers / _PYCONFIG.name)

    names = sorted(declarations.stem for declarations in _KERNEL.glob("*.pxd"))
    _translate(workspace, names)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        modules = list(pool.map(partial(_compile, workspace), names))
    paths = (f"minewise/solver/kernel/{name}.abi3.so" for name in names)
    return {"kernel.zip": zipped(dict(zip(paths, modules, strict=True)))}


def _translate(workspace: Workspace, names: list[str]) -> None:
    """From a copy, so that the C names no path of this machine and sees none of its packages."""
    kernel = Path("minewise/solver/kernel")
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(_KERNEL, workspace.folder / kernel, ignore=left_out)
    for package in ("minewise", "minewise/solver"):
        (workspace.folder / package / "__init__.py").touch()
    directives = json.loads((_KERNEL / "directives.json").read_bytes())
    options = [f"-X{name}={value}" for name, value in directives.items()]
    sources = [
        kernel / (f"{name}.pyx" if (_KERNEL / f"{name}.pyx").exists() else f"{name}.py")
        for name in names
    ]
    failure = "Cython could not translate the solver. Run `python -m minewise.device` to see why."
    workspace.run(*workspace.python, "-m", "cython", "-I.", *options, *sources, failure=failure)


def _compile(workspace: Workspace, name: str) -> bytes:
    cache = str(workspace.folder / "zig-cache")
    zig = partial(
        workspace.run,
        *workspace.python,
        "-m",
        "ziglang",
        env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache},
        failure="Zig could not compile the solver. Run `python -m minewise.device` to see why.",
    )
    zig(*_COMPILE, "-Iinclude", f"minewise/solver/kernel/{name}.c", "-o", f"{name}.o")
    zig(*_LINK, f"--export=PyInit_{name}", f"{name}.o", "-o", f"{name}.so")
    return (workspace.folder / f"{name}.so").read_bytes()
