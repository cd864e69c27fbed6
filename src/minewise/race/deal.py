"""The rules with which a race opens, and the layout and start cell of each round."""

from collections.abc import Mapping
from random import Random

from minewise.race.computer import script
from minewise.race.log import VERSION, Open, Opponent, Rules, Timing
from minewise.race.round import Deal
from minewise.rules import Cell, Field, InputError, Layout, Size
from minewise.solver import no_guess_field

_DUEL = Rules()
ROOM_SEATS = {Opponent.ROOM: 40, Opponent.COOP: 8}
# Every watcher may be sent 40 fields, a few times a second.
_MOST_CELLS = 900
# By cells, with the minutes that a beginner may need.
_MINUTES = ((140, 5), (256, 10), (_MOST_CELLS, 20))
_TRIES = 300
_NO_GUESS_TRIES = 30
_ENOUGH_TO_REASON_FROM = 15


def room_size(field: str) -> Size:
    """Raises InputError unless a room can play on this size."""
    size = Size.parse(field)
    if size.area > _MOST_CELLS:
        raise InputError(
            f"A room's field has at most {_MOST_CELLS} cells, and this has {size.area}."
        )
    return size


def time_limit(size: Size, timing: Timing) -> int:
    minutes = next(minutes for cells, minutes in _MINUTES if size.area <= cells)
    return timing.limit * minutes // 5


def open_room(opponent: Opponent, timing: Timing, field: str | None = None) -> Open:
    """A room's first entry. Its fields are dealt as each round starts."""
    size, seats = room_size(field or _DUEL.field), ROOM_SEATS[opponent]
    limit = time_limit(size, timing)
    rules = Rules(
        str(size), limit=limit, seats=seats, shared=opponent == Opponent.COOP, hosted=True
    )
    return Open(VERSION, opponent, timing, (), 0, rules=rules)


def deal(
    opponent: Opponent, timing: Timing, chance: Random, reserved: tuple[str, ...] = ()
) -> Open:
    """A duel's first entry. Against the computer this is solver work: it plays its whole game."""
    dealt = deal_round(_DUEL, {0: opponent} if opponent.is_computer else {}, timing, chance)
    moves = dealt.scripts.get(0, ())
    return Open(VERSION, opponent, timing, dealt.mines, dealt.start, moves, reserved)


def deal_round(
    rules: Rules, computers: Mapping[int, Opponent], timing: Timing, chance: Random
) -> Deal:
    """Raises InputError if no field can be made for these rules."""
    layout, start = starting_field(chance, rules)
    scripts = {
        number: script(level, layout, start, timing, chance, rules)
        for number, level in computers.items()
    }
    size = layout.size
    return Deal(rules, tuple(sorted(map(size.index, layout.mines))), size.index(start), scripts)


def starting_field(chance: Random, rules: Rules = _DUEL) -> tuple[Layout, Cell]:
    """One whose start opens enough to reason from, and leaves two thirds of the safe cells to do.

    On a size where that is rare, it is the try that leaves the most to do.
    """
    size, tried = rules.size, []
    safe = size.area - size.mines
    fewest = 1 if rules.no_guess else min(_ENOUGH_TO_REASON_FROM, safe // 7)
    for _ in range(_NO_GUESS_TRIES if rules.no_guess else _TRIES):
        layout, start = _draw(size, rules.no_guess, chance)
        opened = len(Field(size, layout).reveal(start).opened)
        if fewest <= opened <= safe // 3:
            return layout, start
        tried.append((opened, layout, start))
    opened, layout, start = min(tried, key=lambda each: each[0])
    if opened == safe:
        raise InputError(f"On {size} the start opens every safe cell. Choose another mine count.")
    return layout, start


def _draw(size: Size, no_guess: bool, chance: Random) -> tuple[Layout, Cell]:
    if no_guess:
        made = no_guess_field(size, f"{chance.getrandbits(128):x}")
        return made.layout, made.start
    start = chance.randrange(2, size.height - 2), chance.randrange(2, size.width - 2)
    return Layout.drawn(size, start, chance.randrange), start
