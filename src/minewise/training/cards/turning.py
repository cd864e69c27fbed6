"""A card is shown turned or mirrored, and another way each time, so it is not known by sight."""

from contextlib import suppress

from minewise.coach.drills import Drill
from minewise.coach.drills.puzzle import as_puzzle
from minewise.rules import InputError, Position, Size

WAYS = 8


def turned(position: Position, way: int) -> Position:
    """One of the eight ways to lay a rectangle down. Way 0 leaves it as it is."""
    size = position.size
    rows = [position.cells[at : at + size.width] for at in range(0, size.area, size.width)]
    if way & 1:
        rows = [row[::-1] for row in rows]
    if way & 2:
        rows.reverse()
    if way & 4:
        rows = [bytes(column) for column in zip(*rows, strict=True)]
    return Position(Size(len(rows[0]), len(rows), size.mines), b"".join(rows))


def card_drill(position: Position, showing: int) -> Drill:
    """The card's puzzle when it has been shown so many times before."""
    start = sum(position.cells) + showing
    for way in (1 + (start + tried) % (WAYS - 1) for tried in range(WAYS - 1)):
        # The solver breaks ties between guesses by place, so a guess may not hold every way round.
        with suppress(InputError):
            return as_puzzle(turned(position, way))
    return as_puzzle(position)
