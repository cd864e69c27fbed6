"""A race against the computer whose log the page keeps, so that it needs no server.

The log holds only the player's commands. The deal follows from the seed, and a server's ticks
from the fold, so a gap in the log is always the player's absence.
"""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.race import Opponent, Race, Timing, View, deal, view_of
from minewise.race.log import SIZE, Beat, Join, Play, Resign, Tick
from minewise.rules import InputError

_MOST_ENTRIES = 12_000

Entry = tuple[Annotated[int, Meta(ge=1, le=2**48)], Join | Beat | Play | Resign | Tick]


class RaceQuestion(Struct):
    code: Annotated[str, Meta(max_length=64)]
    opponent: Literal["easy", "medium", "hard"]
    seed: Annotated[str, Meta(min_length=1, max_length=64)]
    log: Annotated[list[Entry], Meta(max_length=_MOST_ENTRIES)]
    """Each command with its time. An empty log only has the race dealt, ahead of its countdown."""


class Update(Struct, rename="camel"):
    view: View | None = None
    ask_at: int | None = None
    """When the view may change by itself, or a sign of life is due. None once the race is over."""


class _Fold:
    """A race, and the log that brought it this far."""

    def __init__(self, question: RaceQuestion) -> None:
        self._dealt = (question.opponent, question.seed)
        self._opening = deal(Opponent(question.opponent), Timing(), Random(question.seed))
        self._log: list[Entry] = []
        self._race: Race | None = None

    def leads_to(self, question: RaceQuestion) -> bool:
        same_deal = self._dealt == (question.opponent, question.seed)
        return same_deal and question.log[: len(self._log)] == self._log

    def catch_up(self, log: list[Entry]) -> Race | None:
        for time, command in log[len(self._log) :]:
            race = self._race = self._race or Race(self._opening, time)
            while race.is_under_way and race.next_tick < time:
                race.apply(race.next_tick, Tick())
            race.apply(time, command)
        self._log = log
        return self._race


_latest: list[_Fold] = []
"""The fold of the last question, if any. With it, a move costs the same late in a race as early."""


def respond(request: Request) -> Update:
    question = request.json(RaceQuestion)
    if any(isinstance(move, Play) and not 0 <= move.cell < SIZE.area for _, move in question.log):
        raise InputError(f"A move is off the field, which has {SIZE.area} cells.")
    # Taken out while in use, so that neither a failure nor another thread meets it half folded.
    earlier = _latest.pop() if _latest else None
    fold = earlier if earlier and earlier.leads_to(question) else _Fold(question)
    race = fold.catch_up(question.log)
    update = _update(race, question.code) if race else Update()
    _latest[:] = [fold]
    return update


def _update(race: Race, code: str) -> Update:
    race.update_deadline()
    ask_at = min(race.deadline, race.now + race.timing.lease // 3)
    player = race.presence.host
    if not player:
        raise InputError("This race's log does not begin with its player.")
    return Update(view_of(race, player, code), ask_at if race.is_under_way else None)
