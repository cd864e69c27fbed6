"""Runs the programs that the build needs, and says what to do when one fails."""

import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

_MOST_SECONDS = 1800


class BuildError(Exception):
    """Its message says what is missing and how to get it, and is fit to show to any player."""

    def __init__(self, message: str, output: str = "") -> None:
        super().__init__(message)
        self.output = output
        """What the failed program printed. It may name paths and hosts."""


class Workspace:
    """A folder that lasts for one build, and the programs that run in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def run(self, *command: str | Path, failure: str, env: dict[str, str] | None = None) -> None:
        try:
            done = subprocess.run(
                command,
                cwd=self.folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=_MOST_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise BuildError(failure, str(error)) from error
        if done.returncode:
            raise BuildError(failure, done.stdout.decode(errors="replace")[-2000:])

    @cached_property
    def python(self) -> tuple[Path, str]:
        """The command for a new environment's Python, since Minewise's own may have no pip."""
        failure = "Python has no venv or pip. On Debian or Ubuntu, install python3-venv."
        self.run(sys.executable, "-I", "-m", "venv", "tools", failure=failure)
        name = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        return self.folder / "tools" / name, "-I"

    def pip(self, *arguments: str | Path, failure: str) -> None:
        options = ("--quiet", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check")
        self.run(*self.python, "-m", "pip", *arguments, *options, failure=failure)


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} was not found. Install Node.js 20 or newer, with npm.")
