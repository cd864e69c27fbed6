"""Minewise's own Python for the device. It needs no build, so it is never out of date."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_NOT_ON_THE_DEVICE = {"__main__.py", "bots", "cli", "device", "server", "site", "store", "web"}


def read_sources() -> dict[str, bytes]:
    """By their paths in site-packages: `minewise.api`, and all the packages that it may import."""
    files: list[Path] = []
    for entry in _PACKAGE.iterdir():
        if entry.name not in _NOT_ON_THE_DEVICE:
            files += entry.rglob("*") if entry.is_dir() else [entry]
    return {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in files
        if file.suffix in (".py", ".json") and file.name[0] != "." and not _is_compiled(file)
    }


def _is_compiled(file: Path) -> bool:
    """Without their sources, kernel modules cannot run interpreted and give other answers."""
    return file.parent.name == "kernel" and file.with_suffix(".pxd").exists()
