"""All that one player is told of a race. Nothing else of it leaves the server.

Times are the store's, in milliseconds. Cells are indexes in reading order. A field is a text with
a hexadecimal digit for each cell: 0 to 8 open, 9 covered, a flagged, b exploded.
"""

from typing import Literal

from msgspec import Struct

from minewise.race.log import Action, Opponent
from minewise.race.race import Decision, Phase, Race, Reason
from minewise.race.seat import Seat
from minewise.rules import MoveKind
from minewise.rules.position import TO_DIGITS


class You(Struct, gc=False, rename="camel"):
    name: str
    share: int
    """Whole per cent opened, of what was left to open at the start."""
    lives: int
    cells: str
    """Empty until the race begins."""
    acked: int
    """The number of the last move that is in the log."""
    waiting: list[tuple[Action, int]]
    """Moves that are in the log, and will be played at the thaw."""
    frozen_until: int | None
    wants_rematch: bool


class Rival(Struct, gc=False, rename="camel"):
    name: str
    share: int
    lives: int
    connected: bool
    back_by: int | None
    """While they are away from a race under way: when their time to return ends."""
    wants_rematch: bool


class Result(Struct, gc=False, rename="camel"):
    id: str
    outcome: Literal["won", "lost", "draw", "void"]
    reason: Reason
    outage: bool
    """The absence was the server's. Not a `reason`: older pages could not read that back."""
    why: str
    """The reason as a sentence for this player."""
    ended_at: int
    time_ms: int
    mines: tuple[int, ...]
    rival_cells: str
    progress: list[tuple[int, int]]
    """Milliseconds from the start, and the share opened then."""
    rival_progress: list[tuple[int, int]]
    moves: list[tuple[int, MoveKind, int]]
    """Time, kind and cell of this player's moves. The first reveals the start cell."""
    unplayed: int
    """How many of this player's moves were not played before the race ended."""


class View(Struct, gc=False, rename="camel"):
    id: str
    """Unlike the code, it is never used again."""
    code: str
    opponent: Opponent
    phase: Phase
    starts_at: int | None
    ends_at: int | None
    you: You
    rival: Rival | None
    result: Result | None
    is_rematch: bool
    rematch_code: str | None
    """The next race, once both have asked for it."""


def view_of(race: Race, seat: Seat, code: str) -> View:
    rival, starts_at, decision = race.rival_of(seat), race.starts_at, race.decision
    agreed = seat.wants_rematch and rival.wants_rematch
    cells = _text(seat) if race.phase in (Phase.RACING, Phase.OVER) else ""
    frozen_until = starts_at + seat.thaws_at if starts_at and seat.thaws_at else None
    race_id = f"{code}-{race.opened_at:x}"
    waiting = [] if decision else list(seat.waiting)
    return View(
        race_id,
        code,
        race.opening.opponent,
        race.phase,
        starts_at,
        starts_at and starts_at + race.timing.limit,
        You(
            seat.name,
            seat.share,
            seat.lives,
            cells,
            seat.acked,
            waiting,
            frozen_until,
            seat.wants_rematch,
        ),
        _rival(race, rival),
        _result(race, decision, seat, race_id) if decision else None,
        bool(race.opening.reserved),
        race.rematch_code if agreed else None,
    )


def _text(seat: Seat) -> str:
    return seat.field.cells.translate(TO_DIGITS).decode()


def _rival(race: Race, rival: Seat) -> Rival | None:
    if not rival.is_taken or (race.starts_at is None and race.is_queued):
        return None
    name = f"Computer ({race.opening.opponent.capitalize()})" if rival.is_computer else rival.name
    back_by = rival.back_by if race.is_under_way and not rival.connected else None
    asks = rival.wants_rematch and not rival.is_computer
    return Rival(name, rival.share, rival.lives, rival.connected, back_by, asks)


def _result(race: Race, decision: Decision, seat: Seat, race_id: str) -> Result:
    rival = race.rival_of(seat)
    outcome: Literal["won", "lost", "draw", "void"] = "won" if decision.winner is seat else "lost"
    if decision.winner is None:
        outcome = "draw" if decision.reason == Reason.TIME else "void"
    outage = decision.reason == Reason.OUTAGE
    return Result(
        race_id,
        outcome,
        Reason.ABSENT if outage else decision.reason,
        outage,
        _why(decision, seat, rival),
        decision.at,
        max(0, decision.at - (race.starts_at or 0)),
        race.opening.mines,
        _text(rival),
        seat.progress,
        rival.progress,
        seat.moves,
        seat.unplayed + len(seat.waiting),
    )


def _why(decision: Decision, seat: Seat, rival: Seat) -> str:
    they = "the computer" if rival.is_computer else "your rival"
    winner, loser = ("you", they) if decision.winner is seat else (they, "you")
    if decision.reason == Reason.TIME:
        if decision.winner is None:
            return f"Time ran out, and you each had {seat.opened} cells open."
        return f"Time ran out: you had {seat.opened} cells open, {they} {rival.opened}."
    if decision.reason == Reason.OUTAGE:
        return "The server was down for too long, so this race does not count."
    if decision.winner is None:
        return "Both players were away for too long."
    return {
        Reason.CLEARED: f"{winner} cleared the field first.",
        Reason.LIVES: f"{loser} ran out of lives.",
        Reason.RESIGNED: f"{loser} resigned.",
        Reason.ABSENT: f"{loser} did not come back in time.",
    }[decision.reason].capitalize()
