"""`.board` text: `key: value` lines, then a `[view]` grid, a `[real]` grid, or both."""

import re

from minewise.formats.pasted.block import is_words
from minewise.formats.pasted.errors import UnclearError
from minewise.formats.pasted.layouts import layout_of, miscount
from minewise.formats.pasted.lines import BETWEEN
from minewise.formats.pasted.symbols import (
    NUMBERS,
    Meaning,
    Meanings,
    as_written,
    given_for,
    position_of,
)
from minewise.formats.reading import Reading
from minewise.rules import InputError, Layout, Size, cell_name

# A mine shown after a loss was covered while the game lasted, and a wrong flag was a flag.
_VIEW = {
    **dict.fromkeys("U?@⬜❓💣", Meaning.COVERED),
    **dict.fromkeys("F#🚩❌", Meaning.FLAG),
    **dict.fromkeys("X💥", Meaning.MINE),
}
_REAL = "*💣"
_FACT = re.compile(r"(rows|columns|mines):(\d{1,9})", re.ASCII | re.IGNORECASE)
_SECTION = re.compile(r"\[(view|real)\]", re.IGNORECASE)
_TIDY = str.maketrans("ufx", "UFX", BETWEEN)


def is_board(lines: list[str]) -> bool:
    return any(_section(line) or "MINESWEEPER-BOARD V" in line[:80].upper() for line in lines)


def read_board(lines: list[str], mines: int | None, given: Meanings) -> Reading:
    found = (_FACT.fullmatch(line.translate(_TIDY)) for line in lines)
    facts = {fact[1].lower(): int(fact[2]) for fact in found if fact}
    for side in ("rows", "columns"):
        if side not in facts:
            raise InputError(f"A .board needs a line such as '{side}: 16'.")
    size = Size(facts["columns"], facts["rows"], 0)
    if (
        view := _grid(lines, "view", size, "".join([*_VIEW, *given]) + "".join(given).swapcase())
    ) is None:
        return Reading(".board layout", _layout(lines, size, facts.get("mines")))
    symbols = dict.fromkeys(
        symbol for row in view for symbol in row if symbol not in NUMBERS or symbol in given
    )
    meanings = {symbol: given_for(symbol, given) or _VIEW[symbol] for symbol in symbols}
    count = facts.get("mines") if mines is None else mines
    notes: tuple[str, ...] = ()
    if "real" in map(_section, lines):
        notes = ("The [view] grid was read. The coach does not look at the mines in [real].",)
    position = position_of(view, meanings, count or 0)
    reading = Reading(".board position", position, None, notes, as_written(meanings))
    if count is None:
        raise UnclearError(reading, {}, needs_mines=True)
    return reading


def _layout(lines: list[str], size: Size, mines: int | None) -> Layout:
    if (rows := _grid(lines, "real", size, _REAL)) is None:
        raise InputError("A .board needs a [view] or a [real] grid, and this one has neither.")
    layout = layout_of(rows, _REAL)
    if mines not in (None, layout.size.mines):
        raise InputError(f"The .board promises {mines} mines, but has {layout.size.mines}.")
    if error := miscount(rows, layout):
        raise error
    return layout


def _section(line: str) -> str | None:
    match = _SECTION.fullmatch(line.strip(" \t,;"))
    return match[1].lower() if match else None


def _grid(lines: list[str], name: str, size: Size, symbols: str) -> list[str] | None:
    starts = [at for at, line in enumerate(lines) if _section(line) == name]
    if not starts:
        return None
    if len(starts) > 1:
        raise InputError(f"The text holds {len(starts)} [{name}] grids. Give one at a time.")
    rows: list[str] = []
    for line in lines[starts[0] + 1 :]:
        comment = line.lstrip().startswith("#") and is_words(line)
        if _section(line) or (len(rows) >= size.height and is_words(line)):
            break
        if not comment and (row := line.translate(_TIDY)):
            rows.append(row)
    for at, row in enumerate(rows):
        for column, symbol in enumerate(row):
            if symbol not in NUMBERS and symbol not in symbols:
                place = cell_name((at, column))
                raise InputError(f"Unknown character {symbol!r} at {place} of [{name}].")
        if len(row) != size.width:
            raise InputError(
                f"Row {at + 1} of [{name}] has {len(row)} cells, but 'columns' says {size.width}."
            )
    if len(rows) != size.height:
        raise InputError(f"[{name}] has {len(rows)} rows, but 'rows' says {size.height}.")
    return rows
