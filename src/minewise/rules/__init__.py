"""The rules of the game: no I/O, no clock, no global randomness."""

from minewise.rules.draws import Draws
from minewise.rules.errors import InputError
from minewise.rules.field import Field, Outcome
from minewise.rules.game import Game, MoveKind, Status
from minewise.rules.layout import Layout
from minewise.rules.position import COVERED, EXPLODED, FLAGGED, Position
from minewise.rules.size import STANDARD, Cell, Size, cell_name

__all__ = [
    "COVERED",
    "EXPLODED",
    "FLAGGED",
    "STANDARD",
    "Cell",
    "Draws",
    "Field",
    "Game",
    "InputError",
    "Layout",
    "MoveKind",
    "Outcome",
    "Position",
    "Size",
    "Status",
    "cell_name",
]
