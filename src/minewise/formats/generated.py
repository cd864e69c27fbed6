"""The fields that `minewise generate` writes, as text or as JSON."""

import re

import msgspec

from minewise.formats.layouts import layout_of
from minewise.formats.pasted.arrays import has_array
from minewise.formats.reading import Reading
from minewise.formats.wrapping import unwrapped
from minewise.rules import EXPLODED, Cell, InputError, Layout, Size, cell_name

NAME = "Minewise field"

_TITLE = re.compile(
    r"^(\w{1,12}|\d{1,3}x\d{1,3}/\d{1,5})(?:, no-guess \(\w++\))?, 3BV \d++, "
    r"start at row (\d{1,9}), column (\d{1,9})\b.*",
    re.MULTILINE | re.ASCII,
)
_JSON = re.compile(r'\{\s*+"?\w++"?\s*+:|\[\s*+\{')


class _Field(msgspec.Struct):
    width: int
    height: int
    mine_cells: list[Cell]
    start: Cell | None = None


def resembles(text: str) -> bool:
    """Other JSON is left to be read as a paste if it has an array that may be a field."""
    if _JSON.match(bare := unwrapped(text)):
        return "mine_cells" in bare or not has_array(bare)
    return bool(_TITLE.search(bare))


def read(text: str) -> Reading:
    if is_json := _JSON.match(bare := unwrapped(text)):
        text = text[text.index(bare[0]) :].rstrip("`~ \t\n")
    else:
        text = bare
    if (count := text.count('"mine_cells"') if is_json else len(_TITLE.findall(text))) > 1:
        raise InputError(f"There are {count:,} fields here. Give one at a time.")
    layout, start = _from_json(text) if is_json else _from_text(text)
    if start and not (0 <= start[0] < layout.size.height and 0 <= start[1] < layout.size.width):
        raise InputError(f"The field starts at {cell_name(start)}, which is off it.")
    if start and start in layout.mines:
        raise InputError(f"The field starts on a mine, at {cell_name(start)}.")
    return Reading(NAME, layout, start)


def rows_of(layout: Layout) -> list[str]:
    """A `*` for each mine, and its number for each other cell."""
    text = "".join("*" if face == EXPLODED else str(face) for face in layout.faces)
    width = layout.size.width
    return [text[first : first + width] for first in range(0, len(text), width)]


def _from_json(text: str) -> tuple[Layout, Cell | None]:
    try:
        field = msgspec.json.decode(text, type=_Field)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(
            f"This is JSON, but not a whole field from `minewise generate`: {error}."
        ) from error
    return layout_of(field.width, field.height, field.mine_cells), field.start


def _from_text(text: str) -> tuple[Layout, Cell]:
    _, name, row, column, grid = _TITLE.split(text)
    size, rows = Size.parse(name), grid.split()
    mines = ((y, x) for y, line in enumerate(rows) for x, face in enumerate(line) if face == "*")
    if [len(line) for line in rows] != [size.width] * size.height:
        raise InputError(
            f"The field is cut short or damaged: it must have {size.height} rows "
            f"of {size.width} cells."
        )
    layout = layout_of(size.width, size.height, mines)
    if layout.size.mines != size.mines or rows_of(layout) != rows:
        raise InputError("The field is damaged: its numbers do not fit its mines.")
    return layout, (int(row) - 1, int(column) - 1)
