"""The three parts that are slow to make. Each is built once, and kept under a hash of its inputs.

A part is a folder of gzipped files, in the user's cache or inside an installed wheel. It gets its
name only when it is whole, so builds may be stopped, or run side by side.
"""

import gzip
import hashlib
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from platformdirs import user_cache_path

from minewise.device import kernel, libraries, pyodide
from minewise.device.tools import BuildError, Workspace

_IN_THE_WHEEL = Path(__file__).with_name("built")
_ABANDONED_SECONDS = 24 * 3600


class Recipe(Protocol):
    @property
    def INPUTS(self) -> Sequence[Path]:  # noqa: N802
        """The files that decide what is built, the recipe's own among them."""

    def check(self) -> None:
        """Raises BuildError at once if a tool is plainly missing."""

    def build(self, workspace: Workspace) -> dict[str, bytes]: ...


RECIPES: dict[str, Recipe] = {"pyodide": pyodide, "libraries": libraries, "kernel": kernel}


class Parts:
    """The parts that belong with the sources as they are now."""

    def __init__(self, cache: Path | None = None, recipes: dict[str, Recipe] = RECIPES) -> None:
        self._cache = cache or user_cache_path("minewise", appauthor=False) / "device"
        self._recipes = {f"{name}-{_hash(each.INPUTS)}": each for name, each in recipes.items()}
        self._last_failure = self._cache / "last-failure.txt"

    @property
    def ready(self) -> bool:
        return not self._missing()

    def check(self) -> None:
        """Raises BuildError if a tool for a missing part is plainly not there."""
        for recipe in self._missing().values():
            recipe.check()

    def obstacle(self) -> str | None:
        """What keeps the missing parts from being built, as far as is known without trying."""
        try:
            self.check()
        except BuildError as error:
            return str(error)
        with suppress(OSError):
            return None if self.ready else self._last_failure.read_text("utf-8")
        return None

    def gzipped_files(self) -> dict[str, bytes]:
        return {
            file.stem: file.read_bytes()
            for name in self._recipes
            for file in sorted(self._folder(name).glob("*.gz"))
        }

    def copy_to(self, destination: Path) -> None:
        for name in self._recipes:
            shutil.copytree(self._folder(name), destination / name, dirs_exist_ok=True)

    def build(self) -> None:
        """Build the missing parts. From nothing, it takes about a minute and the network."""
        if self.ready:
            return
        self.check()
        try:
            self._build_missing()
        except BuildError as error:
            with suppress(OSError):
                self._last_failure.write_text(str(error), "utf-8")
            raise

    def _build_missing(self) -> None:
        try:
            self._cache.mkdir(parents=True, exist_ok=True)
            self._last_failure.unlink(missing_ok=True)
            self._remove_abandoned_work()
            with TemporaryDirectory("", "work-", self._cache, ignore_cleanup_errors=True) as folder:
                workspace = Workspace(Path(folder))
                for name, recipe in self._missing().items():
                    self._keep(recipe.build(workspace), workspace.folder / name)
        except OSError as error:
            message = f"The cache folder cannot be written: {error.strerror}. Make room or access."
            raise BuildError(message, str(error)) from error

    def _keep(self, files: dict[str, bytes], draft: Path) -> None:
        draft.mkdir()
        for name, data in files.items():
            (draft / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))
        try:
            draft.rename(self._cache / draft.name)
        except OSError:
            # Another build may have finished the same part first.
            if not (self._cache / draft.name).is_dir():
                raise

    def _remove_abandoned_work(self) -> None:
        for folder in self._cache.glob("work-*"):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(folder)

    def _missing(self) -> dict[str, Recipe]:
        return {name: each for name, each in self._recipes.items() if not self._is_built(name)}

    def _is_built(self, name: str) -> bool:
        with suppress(OSError):
            return self._folder(name).is_dir()
        return False

    def _folder(self, name: str) -> Path:
        return _IN_THE_WHEEL / name if (_IN_THE_WHEEL / name).is_dir() else self._cache / name


def _hash(files: Sequence[Path]) -> str:
    contents = [(file.name, file.read_bytes()) for file in files]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:12]
