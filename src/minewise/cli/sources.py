"""The file that a command is given, and the options that say how to take it."""

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from minewise.formats import LARGEST_FILE_BYTES, Reading, evfs, read
from minewise.formats.pasted import UnclearError
from minewise.formats.positions import position_after_opening, position_before
from minewise.rules import Field, InputError, Layout, Position, Replay, Size, cell_name

MinesOption = Annotated[
    int | None, typer.Option(help="For a position: all its mines, flagged ones too.")
]
SymbolOption = Annotated[
    list[str] | None,
    typer.Option(
        "--symbol",
        metavar="SYMBOL=MEANING",
        help="For a paste: covered, empty, flag or mine, as in x=covered. May be repeated.",
    ),
]
StartOption = Annotated[
    str | None,
    typer.Option(metavar="ROW,COLUMN", help="For a layout: the cell to open, counted from 1."),
]
MoveOption = Annotated[
    int | None,
    typer.Option(min=1, help="For a replay: the position before this move, not before the last."),
]

GameOption = Annotated[
    int, typer.Option(min=1, help="For a set of replays (.evfs): the game, counted from 1.")
]

_CELL = re.compile(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", re.ASCII)


def read_source(
    name: str,
    mines: int | None = None,
    symbols: list[str] | None = None,
    start: str | None = None,
    move: int | None = None,
    game: int = 1,
    needs_mines: bool = True,
) -> Reading:
    """An option that has no bearing on the file is refused, not ignored."""
    meanings = _meanings(symbols or [])
    try:
        reading = read(bytes_of(name), name, mines=mines, meanings=meanings, game=game)
    except UnclearError as unclear:
        if needs_mines or unclear.doubts:
            raise _with_options(unclear, needs_mines and unclear.needs_mines) from unclear
        reading = unclear.reading
    for option, value, kind in (
        ("--mines", None if mines == _size(reading).mines else mines, Position),
        ("--start", start, Layout),
        ("--move", move, Replay),
    ):
        if value is not None and not isinstance(reading.value, kind):
            meant = kind.__name__.lower()
            raise InputError(f"{option} is for a {meant}, but this is a {_what(reading)}.")
    for symbol in meanings or ():
        if not {symbol, symbol.swapcase()} & reading.meanings.keys():
            raise InputError(f"--symbol names {symbol[:20]!r}, which is no symbol of this field.")
    if start is None:
        return reading
    if not (cell := _CELL.fullmatch(start)):
        raise InputError(f"--start takes a row and a column, such as 3,4, not {start[:20]!r}.")
    return replace(reading, start=(int(cell[1]) - 1, int(cell[2]) - 1))


def read_replay(name: str, game: int = 1) -> tuple[Replay, tuple[str, ...]]:
    """The replay, and the notes on how it was read."""
    try:
        reading = read(bytes_of(name), name, game=game)
    except UnclearError as unclear:
        reading = unclear.reading
    return reading.replay(), tuple(how_it_was_read(reading))


def how_it_was_read(reading: Reading, with_mines: bool = True) -> list[str]:
    """Only a paste has symbols that could have been taken another way."""
    if reading.format == evfs.NAME:
        return [*reading.notes, "--game N chooses a game of this set."]
    if not reading.meanings:
        return list(reading.notes)
    meanings = ", ".join(f"{symbol!r} {meaning}" for symbol, meaning in reading.meanings.items())
    size = _size(reading)
    mines = f"/{size.mines}" * with_mines
    summary = f"Read as a {_what(reading)} of {size.width}x{size.height}{mines}: {meanings}."
    return [f"{summary} --symbol corrects that.", *reading.notes]


def position_in(reading: Reading, move: int | None) -> tuple[Position, str | None]:
    """The position to look at, and a sentence on which one that is, if there was a choice."""
    match value := reading.value:
        case Position():
            return value, None
        case Replay():
            number = move or len(value.moves)
            which = f"before move {number:,} of {len(value.moves):,}" if number else "at the start"
            return position_before(value, move), f"This is the position {which}."
        case Layout() if reading.start:
            opened = f"This is the position once {cell_name(reading.start)} is open."
            return position_after_opening(value, reading.start), opened
        case Layout():
            covered = "It names no starting cell, so all is covered. Open one with --start."
            return Field(value.size).position, covered


def _with_options(unclear: UnclearError, needs_mines: bool) -> InputError:
    """What a paste leaves open, and the options that settle it."""
    settled = (f"{symbol}={likely[0]}" for symbol, likely in unclear.doubts.items())
    options = [f"--symbol {shlex.quote(each)}" for each in settled] + ["--mines N"] * needs_mines
    example = "such as " if unclear.doubts else ""
    question = UnclearError(unclear.reading, unclear.doubts, needs_mines)
    crop = "For a part of a field, `minewise solve --cut all` needs no count. " * needs_mines
    return InputError(f"{question} {crop}Add {example}{' '.join(options)}")


def _what(reading: Reading) -> str:
    return type(reading.value).__name__.lower()


def _size(reading: Reading) -> Size:
    return reading.value.layout.size if isinstance(reading.value, Replay) else reading.value.size


def _meanings(symbols: list[str]) -> dict[str, str] | None:
    meanings = {}
    for each in symbols:
        symbol, _, meaning = each.rpartition("=")
        if not symbol:
            raise InputError(f"--symbol takes such as x=covered, not {each[:20]!r}.")
        meanings[symbol] = meaning.strip().lower()
    return meanings or None


def bytes_of(name: str, limit: int = LARGEST_FILE_BYTES) -> bytes:
    """For `-`, those of standard input. One byte past the limit is enough to refuse a file."""
    called = "standard input" if name == "-" else name
    if name == "-" and sys.stdin is None:
        raise InputError(f"Cannot read {called}: it is closed.")
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {called}: {error.strerror or error}.") from error
