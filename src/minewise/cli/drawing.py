"""A field in a terminal. Colour helps, but the characters alone say everything."""

from collections.abc import Callable
from functools import partial

from rich.console import Console
from rich.text import Text

from minewise.coach.explanation import Explanation
from minewise.coach.words import percent
from minewise.rules import Cell, Position
from minewise.solver import Odds
from minewise.solver.crop import Certain, Crop

Face = tuple[str, str]
"""A cell's characters, and their style."""

_CELL_WIDTH = 4
_NUMBERS = ("dim", "blue", "green", "red", "magenta", "yellow", "cyan", "default", "default")
_SAFE, _MINE = "bold black on green", "bold white on red"
_COVERED = (" #", "dim")
_LEGEND = "% is the chance of a mine; ok is safe; * is a mine, and F a mine with a flag."
_MARKS = {
    "safe": ("( )", _SAFE, "ringed"),
    "mine": (":::", _MINE, "dotted"),
    "shared": ("///", "yellow", "striped"),
    "known": (" *", "red", "known mine"),
    "cleared": (" ok", "green", "known safe"),
}


def draw_odds(position: Position, odds: Odds) -> None:
    console, size = Console(highlight=False), position.size
    _draw(console, range(size.height), range(size.width), partial(_odds_face, position, odds))
    console.print(_LEGEND, style="dim")
    if odds.estimated:
        console.print("This position is too much work to count: the percentages are estimates.")


def draw_certain(crop: Crop, certain: Certain) -> None:
    def face(cell: Cell) -> Face:
        if (number := crop.number(cell)) is not None:
            return _open_face(number)
        if cell in certain.mines or crop.is_exploded(cell):
            return (" F", "red") if crop.is_flagged(cell) else (" *", _MINE)
        return (" ok", _SAFE) if cell in certain.safe else _COVERED

    console = Console(highlight=False)
    _draw(console, range(crop.size.height), range(crop.size.width), face)
    console.print("ok is safe; * is a mine, and F a mine with a flag; # is unknown.", style="dim")


def draw_explanation(position: Position, explanation: Explanation) -> None:
    """The words, and under them the part of the field that they point at."""
    console, marks = Console(highlight=False), explanation.marks
    console.print()
    words = f" {explanation.text} {explanation.verdict}".rstrip()
    console.print(
        Text.assemble((f"{explanation.title}.", "bold"), words), soft_wrap=not console.is_terminal
    )
    if not marks:
        return
    around = {near for clue in marks["clue"] for near in position.neighbours(clue)}
    if isinstance(position, Crop):
        around = set(filter(position.shows, around))
    cells = around.union(marks["clue"], marks["safe"], marks["mine"], marks["shared"])
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    marked = partial(_marked_face, position, explanation)
    _draw(console, rows, columns, marked)
    key = ["[ ] outlined"] if marks["clue"] else []
    faces = {marked((row, column))[0] for row in rows for column in columns}
    key += [f"{face.strip()} {word}" for face, _, word in _MARKS.values() if face in faces]
    key += ["# covered"] if _COVERED[0] in faces else []
    console.print("   ".join(key), style="dim", markup=False)


def _draw(console: Console, rows: range, columns: range, face: Callable[[Cell], Face]) -> None:
    """A terminal that is too narrow gets the columns in bands, as wrapped rows are unreadable."""
    fit = max(console.width // _CELL_WIDTH - 1, 1) if console.is_terminal else len(columns)
    for first in range(0, len(columns), fit):
        band = columns[first : first + fit]
        heading = "".join(f"{column + 1:^{_CELL_WIDTH}}" for column in band)
        console.print(" " * _CELL_WIDTH + heading, style="dim", soft_wrap=True)
        for row in rows:
            faces = (face((row, column)) for column in band)
            cells = ((text.ljust(_CELL_WIDTH), style) for text, style in faces)
            console.print(Text.assemble((f"{row + 1:>3} ", "dim"), *cells), soft_wrap=True)


def _open_face(number: int) -> Face:
    return f" {number or '.'}", _NUMBERS[number]


def _odds_face(position: Position, odds: Odds, cell: Cell) -> Face:
    chance = odds.probabilities[cell[0]][cell[1]]
    if chance is None:
        return _open_face(position.number(cell) or 0)
    if chance == 0:
        return " ok", _SAFE
    if chance == 1:
        return (" F", "red") if position.is_flagged(cell) else (" *", _MINE)
    return f"{percent(chance):>3}", "white on grey23" if chance < 0.5 else "white on dark_orange3"


def _marked_face(position: Position, explanation: Explanation, cell: Cell) -> Face:
    if (number := position.number(cell)) is not None:
        return (f"[{number}]", "bold") if cell in explanation.marks["clue"] else _open_face(number)
    for mark, (face, style, _) in _MARKS.items():
        if cell in explanation.marks[mark]:
            return face, style
    return _COVERED
