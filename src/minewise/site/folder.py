"""Writes an export into a folder that may hold an earlier one, and other people's files.

A list in the folder has the fingerprint of each file that was exported. Only a file that still
has that fingerprint is ever replaced or removed.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec

from minewise.rules import InputError
from minewise.site.content import fingerprint

LIST_NAME = ".minewise-export.json"
_OPTIONAL = (".nojekyll", "404.html")
"""The site works as well with the publisher's own."""


class _Exported(msgspec.Struct):
    version: Literal[1]
    files: dict[str, str]


def write_export(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises InputError, with nothing changed, if someone else's file is in the way."""
    ours = {
        path for path, known in _read_list(folder).items() if _fingerprint_of(folder, path) == known
    }
    ours |= {path for path in files if _fingerprint_of(folder, path) == fingerprint(files[path])}
    theirs = [path for path in files if path not in ours and _is_taken(folder, path)]
    if in_the_way := [path for path in theirs if path not in _OPTIONAL]:
        raise InputError(_refusal(folder, in_the_way))
    written = {path: data for path, data in files.items() if path not in theirs}
    listed = _Exported(1, {path: fingerprint(data) for path, data in written.items()})
    _write(folder, written | {LIST_NAME: msgspec.json.format(msgspec.json.encode(listed))})
    _remove(folder, ours - written.keys())


def _read_list(folder: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode((folder / LIST_NAME).read_bytes(), type=_Exported).files
    except FileNotFoundError:
        return {}
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(
            f"{folder / LIST_NAME} is damaged, or from a newer Minewise, so the earlier export "
            "cannot be told from other files. Export to an empty folder."
        ) from error


def _is_inside(folder: Path, path: str) -> bool:
    """False for a path that leads through a link, or out of the folder."""
    return (folder / path).resolve() == folder.resolve().joinpath(
        *PurePosixPath("/", path).parts[1:]
    )


def _fingerprint_of(folder: Path, path: str) -> str | None:
    file = folder / path
    return fingerprint(file.read_bytes()) if file.is_file() and _is_inside(folder, path) else None


def _is_taken(folder: Path, path: str) -> bool:
    under_a_file = any((folder / parent).is_file() for parent in PurePosixPath(path).parents)
    return under_a_file or (folder / path).exists() or not _is_inside(folder, path)


def _refusal(folder: Path, paths: list[str]) -> str:
    more = f" and {len(paths) - 1} more" if paths[1:] else ""
    return (
        f"Nothing was written: in {folder}, what stands at {paths[0]}{more} is not from an export, "
        "or was changed since. Move it away, or export to an empty folder."
    )


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    """All are written aside first, so that a full disk leaves the earlier export whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".minewise-", dir=folder) as aside:
        drafts = {path: Path(aside, str(number)) for number, path in enumerate(files)}
        for path, draft in drafts.items():
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            draft.replace(folder / path)


def _remove(folder: Path, paths: Iterable[str]) -> None:
    for path in paths:
        (folder / path).unlink()
        # As far up as the folders are empty.
        with suppress(OSError):
            for parent in PurePosixPath(path).parents[:-1]:
                (folder / parent).rmdir()
