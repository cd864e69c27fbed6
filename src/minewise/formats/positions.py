"""The position to look at, when a file holds a replay or a layout."""

from collections import deque
from itertools import islice

from minewise.rules import Cell, Field, InputError, Layout, Position, Replay, cell_name


def position_before(replay: Replay, number: int | None = None) -> Position:
    """What the player saw before a move, counted from 1. By default, before the last."""
    turns = islice(enumerate(replay.turns(), 1), None if number is None else max(number, 0))
    played, turn = next(iter(deque(turns, maxlen=1)), (0, None))
    if number is not None and (played != number or turn is None):
        raise InputError(f"There is no move {number}: the game has {len(replay.moves):,}.")
    return turn.before if turn else Field(replay.layout.size).position


def position_after_opening(layout: Layout, start: Cell) -> Position:
    size = layout.size
    if not (0 <= start[0] < size.height and 0 <= start[1] < size.width):
        raise InputError(f"There is no {cell_name(start)} on a {size.width}x{size.height} field.")
    if start in layout.mines:
        raise InputError(f"There is a mine at {cell_name(start)}. Start at another cell.")
    field = Field(size, layout)
    field.reveal(start)
    return field.position
