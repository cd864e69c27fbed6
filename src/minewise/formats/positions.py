"""The position to look at, when a file holds a replay or a layout."""

from minewise.rules import Cell, Field, InputError, Layout, Position, Replay, cell_name


def position_before(replay: Replay, number: int | None = None) -> Position:
    """What the player saw before a move, counted from 1. By default, before the last."""
    played, position = 0, Field(replay.layout.size).position
    for played, turn in enumerate(replay.turns(), 1):
        position = turn.before
        if played == number:
            return position
    if number is not None:
        raise InputError(f"There is no move {number:,}: the game has {played:,}.")
    return position


def position_after_opening(layout: Layout, start: Cell) -> Position:
    size = layout.size
    if not (0 <= start[0] < size.height and 0 <= start[1] < size.width):
        raise InputError(f"There is no {cell_name(start)} on a {size.width}x{size.height} field.")
    if start in layout.mines:
        raise InputError(f"There is a mine at {cell_name(start)}. Start at another cell.")
    field = Field(size, layout)
    field.reveal(start)
    return field.position
