"""A field in any dialect, with no header to say which."""

from minewise.formats.pasted.block import NO_FIELD, find_block
from minewise.formats.pasted.counts import stated_mines
from minewise.formats.pasted.doubt import UnclearError
from minewise.formats.pasted.grid import BLANK, could_lack_blanks, split_cells
from minewise.formats.pasted.layouts import layout_of, miscount
from minewise.formats.pasted.symbols import (
    NUMBERS,
    Meaning,
    Meanings,
    given_for,
    interpret,
    is_known,
    position_of,
)
from minewise.formats.reading import Reading
from minewise.rules import InputError, Layout

_MINE_SYMBOLS = frozenset("*xX@💣")


def read_loose(lines: list[str], mines: int | None, given: Meanings) -> Reading:
    block = find_block(lines)
    try:
        rows = split_cells(block.rows)
    except InputError:
        _require_cells("".join(block.rows), given)
        raise
    _require_cells("".join(rows), given)
    if block.columns not in (None, len(rows[0])):
        raise InputError(
            f"{block.columns} columns are labelled, but the rows have {len(rows[0])} cells."
        )
    if _has_two_stages(block.rows):
        raise InputError("The text holds two stages of one game. Give one field at a time.")
    notes = block.notes
    meanings, doubts = interpret(rows, given)
    spelled = "0" in "".join(rows) or Meaning.EMPTY in meanings.values()
    if BLANK in meanings or (could_lack_blanks(rows) and not spelled):
        notes.append("Rows or columns of blanks look like margins, so check the field's size.")
    stated, remarks = None, list[str]()
    if mines is None:
        stated, remarks = stated_mines(block.words, position_of(rows, meanings, 0))
    count = stated if mines is None else mines
    if found := _as_layout(rows, count, given):
        layout, symbol = found
        notes.append(f"Every {symbol!r} was read as a mine, and every other cell as safe.")
        return Reading("Text layout", layout, None, tuple(notes), {symbol: Meaning.MINE})
    if set(meanings.values()) <= {Meaning.EMPTY} and not given:
        raise InputError(NO_FIELD)
    position = position_of(rows, meanings, count or 0)
    reading = Reading("Pasted position", position, None, (*notes, *remarks), meanings)
    if doubts or count is None:
        raise UnclearError(reading, doubts, count is None)
    return reading


def _require_cells(text: str, given: Meanings) -> None:
    """Tell foreign text from a field with a fault."""
    symbols = set(text) - set(" \t,;|")
    strange = [each for each in symbols if not (is_known(each) or given_for(each, given))]
    if len(strange) > 3 or (strange and not symbols & NUMBERS and len(symbols) > 1):
        raise InputError(NO_FIELD)


def _has_two_stages(lines: list[str]) -> bool:
    """Whether a blank line parts two fields, of which the second repeats the first's numbers."""
    parts = "\n".join(map(str.rstrip, lines)).strip("\n").split("\n\n")
    if len(parts) < 2 or len(parts[0]) != len(parts[1]) or parts[0].count("\n") < 2:
        return False
    same = [a == b for a, b in zip(parts[0], parts[1], strict=True) if a in "12345678"]
    return len(same) > 2 and all(same)


def _as_layout(rows: list[str], count: int | None, given: Meanings) -> tuple[Layout, str] | None:
    """Mines among dots or zeros, or among numbers that count every one of them."""
    symbols = set("".join(rows))
    marks = symbols - NUMBERS - set(".-_ ")
    if len(marks) != 1 or not marks <= _MINE_SYMBOLS or marks == symbols:
        return None
    mark = marks.pop()
    meant = {given_for(symbol, given) for symbol in symbols - {mark}}
    if given_for(mark, given) not in (None, Meaning.MINE) or meant - {None, Meaning.EMPTY}:
        return None
    layout = layout_of(rows, mark)
    if symbols in ({mark, "."}, {mark, "0"}):
        return layout, mark
    # Where the numbers leave room, the same symbol may stand for covered cells.
    size, faces = layout.size, layout.faces
    all_touched = all(
        any(faces[near] <= 8 for near in size.around[size.index(mine)]) for mine in layout.mines
    )
    sure = count == size.mines or (count is None and all_touched)
    return (layout, mark) if sure and not miscount(rows, layout) else None
