"""`minewise convert`: change a file's format."""

import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from minewise.cli.sources import (
    GameOption,
    MinesOption,
    MoveOption,
    StartOption,
    SymbolOption,
    how_it_was_read,
    position_in,
    read_source,
)
from minewise.cli.terminal import say
from minewise.formats.writer import format_for, left_out, write
from minewise.rules import InputError, Layout


def convert(
    source: Annotated[
        str,
        typer.Argument(metavar="IN", help="Any file that Minewise reads, or - for standard input."),
    ],
    target: Annotated[
        str,
        typer.Argument(metavar="OUT", help="A .mine, .mbf, .abf or .evf file, or - with --to."),
    ],
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="The format, in place of OUT's extension.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
    mines: MinesOption = None,
    symbols: SymbolOption = None,
    start: StartOption = None,
    move: MoveOption = None,
    game: GameOption = 1,
) -> None:
    """Change a file's format."""
    if not (extension := to or Path(target).suffix):
        raise InputError("OUT has no extension. Name the format with --to mine, mbf or evf.")
    kind = format_for(extension)
    if kind != "mine" and (start is not None or move is not None):
        raise InputError("--start and --move choose a position, so they are only for .mine.")
    reading = read_source(source, mines, symbols, start, move, game)
    value, which = reading.value, None
    if kind == "mine":
        if isinstance(value, Layout) and not reading.start:
            raise InputError(
                ".mine holds what a player sees, and this layout names no starting cell. "
                "Open one with --start ROW,COLUMN."
            )
        value, which = position_in(reading, move)
    content = write(value, kind)
    if target == "-":
        _send(content, is_text=kind == "mine")
    else:
        _save(content, Path(target), force)
    say([*how_it_was_read(reading), which, left_out(reading, kind)], aside=True)


def _send(content: bytes, is_text: bool) -> None:
    if sys.stdout is None:
        raise InputError("Cannot write to standard output: it is closed.")
    if not is_text and sys.stdout.isatty():
        raise InputError("This format is binary. Send it to a file or a pipe, not a terminal.")
    typer.echo(content, nl=False)


def _save(content: bytes, path: Path, force: bool) -> None:
    """The file is written beside its place and then moved there, so it is whole or absent."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not a file.")
        place = path.resolve()
        draft = place.with_name(f".minewise-{secrets.token_hex(8)}")
        file = draft.open("xb")
        try:
            with file:
                file.write(content)
            if not force:
                place.touch(exist_ok=False)
            draft.replace(place)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise InputError(f"{path} exists already. Add --force to replace it.") from None
    except (OSError, RuntimeError) as error:  # RuntimeError is a loop of links.
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot write {path}: {cause}.") from error
