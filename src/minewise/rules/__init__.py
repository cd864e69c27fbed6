"""The rules of the game: no I/O, no clock, no global randomness."""

from minewise.rules.draws import Draws
from minewise.rules.errors import InputError
from minewise.rules.field import Field, Outcome
from minewise.rules.game import Game, MoveKind, Status
from minewise.rules.layout import Layout
from minewise.rules.position import COVERED, EXPLODED, FLAGGED, Position
from minewise.rules.replay import Ending, Move, Replay, Turn
from minewise.rules.size import STANDARD, Cell, Size, cell_name, distance

__all__ = [
    "COVERED",
    "EXPLODED",
    "FLAGGED",
    "STANDARD",
    "Cell",
    "Draws",
    "Ending",
    "Field",
    "Game",
    "InputError",
    "Layout",
    "Move",
    "MoveKind",
    "Outcome",
    "Position",
    "Replay",
    "Size",
    "Status",
    "Turn",
    "cell_name",
    "distance",
]
