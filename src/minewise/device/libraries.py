"""The packages from PyPI that `minewise.api` imports, as one archive for Pyodide."""

from pathlib import Path

from minewise.device.archive import unzipped, zipped
from minewise.device.tools import Workspace

LIBRARIES = (
    "charset-normalizer==3.5.3",
    "fsrs==6.3.4",
    "msgspec==0.23.0",
    "openskill==6.2.0",
    "typing-extensions==4.16.0",
)
"""With all that they depend on. Each needs a pure-Python wheel, or one for the platform below."""

_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
INPUTS = (Path(__file__),)


def check() -> None:
    """Only pip is needed, and whether it works shows when it runs."""


def build(workspace: Workspace) -> dict[str, bytes]:
    wheels = workspace.folder / "wheels"
    failure = f"pip could not fetch {', '.join(LIBRARIES)}. It needs a connection to PyPI."
    workspace.pip("download", "--dest", wheels, *_PLATFORM, *LIBRARIES, failure=failure)
    files: dict[str, bytes] = {}
    for wheel in wheels.iterdir():
        files |= unzipped(wheel.read_bytes())
    return {"libraries.zip": zipped(files)}
