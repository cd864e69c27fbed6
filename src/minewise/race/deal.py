"""Draws the layout and start cell of a new race."""

from random import Random

from minewise.race.computer import script
from minewise.race.log import SIZE, VERSION, Open, Opponent, Timing
from minewise.rules import Cell, Field, Layout

# Of the 118 safe cells: enough to reason from, and at least two thirds left to do.
OPEN_AT_START = range(15, 40)


def deal(
    opponent: Opponent, timing: Timing, chance: Random, reserved: tuple[str, ...] = ()
) -> Open:
    """A race's first entry. Against the computer this is solver work: it plays its whole game."""
    layout, start = fair_field(chance)
    mines = tuple(sorted(map(SIZE.index, layout.mines)))
    moves = script(opponent, layout, start, timing, chance) if opponent.is_computer else ()
    return Open(VERSION, opponent, timing, mines, SIZE.index(start), moves, reserved)


def fair_field(chance: Random) -> tuple[Layout, Cell]:
    while True:
        start = chance.randrange(2, SIZE.height - 2), chance.randrange(2, SIZE.width - 2)
        layout = Layout.drawn(SIZE, start, chance.randrange)
        if len(Field(SIZE, layout).reveal(start).opened) in OPEN_AT_START:
            return layout, start
