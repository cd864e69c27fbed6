"""Ranked games: fields on which times can be compared, and the rules of a race with one seat."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from minewise.race.deal import time_limit
from minewise.race.log import VERSION, Open, Opponent, Ranked, Rules, Timing
from minewise.race.race import Race
from minewise.rules import STANDARD, Field, InputError, Move, Replay, Size
from minewise.solver import no_guess_field

DAILY = "daily"
DAILY_SIZE = STANDARD["intermediate"]
DAY_MS = 86_400_000
# A speed player starts again often, and has nobody to wait for.
_COUNTDOWN_MS = 1000
# The middle half of no-guess fields by 3BV, and the per cent of the safe cells that a start opens.
_USUAL = {
    "beginner": (range(11, 19), range(25, 51)),
    "intermediate": (range(55, 72), range(10, 31)),
    "expert": (range(153, 180), range(4, 13)),
    "medium": (range(29, 41), range(15, 41)),
    "hard": (range(63, 81), range(8, 26)),
}


class RankedField(Struct, frozen=True):
    """A daily field is stored as this, in JSON. Cells are indexes in reading order."""

    size: str
    mines: tuple[int, ...]
    start: int
    grade: str


def ranked_name(text: str) -> str:
    """A standard size's name, or `daily`. Raises InputError for any other."""
    name = text.strip().lower()
    name = "beginner" if name == "easy" else name
    if name not in (*STANDARD, DAILY):
        raise InputError(f"{text[:40]!r} is not ranked. Use {', '.join(STANDARD)} or {DAILY}.")
    return name


def deal_ranked(size: Size, chance: Random) -> RankedField:
    """A no-guess field of usual work, so that a record is not the luck of the deal."""
    usual_bbbv, usual_start = _USUAL[str(size)]
    while True:
        made = no_guess_field(size, f"{chance.getrandbits(128):x}")
        opened = len(Field(size, made.layout).reveal(made.start).opened)
        share = 100 * opened // (size.area - size.mines)
        if share in usual_start and made.layout.bbbv in usual_bbbv:
            mines = tuple(sorted(map(size.index, made.layout.mines)))
            return RankedField(str(size), mines, size.index(made.start), made.grade.value)


def open_ranked(field: RankedField, timing: Timing, player: str) -> Open:
    """A ranked game's first entry."""
    limit = time_limit(STANDARD[field.size], timing)
    return Open(
        VERSION,
        Opponent.CLOCK,
        replace(timing, countdown=min(timing.countdown, _COUNTDOWN_MS)),
        field.mines,
        field.start,
        reserved=(player,),
        rules=Rules(field.size, no_guess=True, lives=1, limit=limit, seats=1),
        ranked=Ranked(field.grade),
    )


def open_daily(field: RankedField, timing: Timing, player: str, now: int) -> Open:
    """Its time runs out with the day at the latest, since the day's reviews open then."""
    opening, left = open_ranked(field, timing, player), DAY_MS - now % DAY_MS
    limit = max(1, min(opening.rules.limit or left, left - opening.timing.countdown))
    rules, ranked = replace(opening.rules, limit=limit), Ranked(field.grade, now + left)
    return replace(opening, rules=rules, ranked=ranked)


def winning_replay(race: Race) -> Replay | None:
    """That of a ranked game that was won, and won while its mines were still a secret."""
    over, ranked = race.round, race.opening.ranked
    if not ranked or not over or not over.decision:
        return None
    ((member, seat),) = over.seats.items()
    too_late = ranked.day_ends is not None and over.decision.at >= ranked.day_ends
    if too_late or over.outcome_of(member) != "won":
        return None
    moves = (Move(time, kind, over.size.cell(index)) for time, kind, index in seat.side.moves)
    return Replay(over.layout, tuple(moves))
