"""One game as a few ids and numbers: all that a ranking needs. docs/formats.md specifies it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from minewise.coach.review.clicks import ClickUse
from minewise.rules import Ending, Replay
from minewise.training.attribution import Attribution, Wait, attribute
from minewise.training.pace import LONGEST_WAIT_MS, SINGLE_NUMBERS, Pace, pace_of

UNUSED_FLAGS, IDLE_CLICKS = "unused-flags", "idle-clicks"
HABITS = (UNUSED_FLAGS, IDLE_CLICKS)
"""Ways to waste clicks. A topic is one of these, or an idea."""

_MOST_WAITS_KEPT = 7

_Count = Annotated[int, Meta(ge=0, le=2**40)]
_Signed = Annotated[int, Meta(ge=-(2**40), le=2**40)]


class Tally(Struct, array_like=True):
    """One topic in one game. `slowness` and `variance` are `Pace.slowness`, in hundredths."""

    moves: _Count = 0
    ms: _Count = 0
    lost_ms: _Signed = 0
    slowness: _Signed = 0
    variance: _Count = 0
    mistakes: _Count = 0
    losses: _Count = 0
    waits: Annotated[tuple[_Count, ...], Meta(max_length=_MOST_WAITS_KEPT)] = ()
    """In order of length: all of them, or a few that are evenly spread among them."""


class Summary(Struct, rename="camel"):
    """`time_ms` leaves out the time that the player was away."""

    time_ms: _Count
    clicks: _Count
    lost: bool
    topics: dict[str, Tally]


def summarise(replay: Replay) -> Summary:
    return summary_of(attribute(replay))


def summary_of(game: Attribution) -> Summary:
    pace = pace_of(game.waits)
    by_idea: defaultdict[str, list[Wait]] = defaultdict(list)
    for wait in game.waits:
        if wait.idea:
            by_idea[str(wait.idea)].append(wait)
    topics = {idea: _of_idea(idea, waits, pace) for idea, waits in by_idea.items()}
    for mistake in game.mistakes:
        tally = topics.setdefault(mistake.topic, Tally())
        tally.mistakes += 1
        tally.losses |= mistake.fatal and game.ending == Ending.LOSS
    # Thought that went into a needless flag belongs to its idea. Only the click could be saved.
    unused = [
        round(min(wait.ms, pace.usual_ms(wait) if pace else LONGEST_WAIT_MS))
        for wait in game.waits
        if game.clicks.uses[wait.at] == ClickUse.UNUSED_FLAG
    ]
    idle = [min(ms, LONGEST_WAIT_MS) for ms in game.idle_ms.values()]
    for habit, costs in ((UNUSED_FLAGS, unused), (IDLE_CLICKS, idle)):
        if costs:
            topics[habit] = Tally(len(costs), sum(costs), sum(costs), waits=_spread_out(costs))
    time_ms = sum(min(move.wait_ms, LONGEST_WAIT_MS) for move in game.moves)
    return Summary(time_ms, len(game.moves), game.ending == Ending.LOSS, topics)


def _of_idea(idea: str, waits: Sequence[Wait], pace: Pace | None) -> Tally:
    lengths = [min(wait.ms, LONGEST_WAIT_MS) for wait in waits]
    tally = Tally(len(waits), sum(lengths), waits=_spread_out(lengths))
    if pace and idea not in SINGLE_NUMBERS:
        tally.lost_ms = round(sum(map(pace.lost_ms, waits)))
        tally.slowness, tally.variance = (round(100 * each) for each in pace.slowness(waits))
    return tally


def _spread_out(lengths: Sequence[int]) -> tuple[int, ...]:
    ordered, kept = sorted(lengths), min(len(lengths), _MOST_WAITS_KEPT)
    return tuple(ordered[(2 * at + 1) * len(ordered) // (2 * kept)] for at in range(kept))
