"""What one member alone is told of a race. `standings.py` has what a whole room is told.

Nothing else leaves the server. Times are the store's, in milliseconds. Cells are indexes in reading
order. A field is a text with a hexadecimal digit for each cell: 0 to 8 open, 9 covered, a flagged,
b exploded.
"""

from msgspec import Struct
from msgspec.structs import replace

from minewise.race.admission import Refusal, why_no_seat
from minewise.race.log import Action, Opponent, Rules
from minewise.race.presence import Member
from minewise.race.race import Phase, Race
from minewise.race.round import Outcome, Round
from minewise.race.seat import Reason, Seat
from minewise.race.sentences import why
from minewise.rules import MoveKind
from minewise.rules.position import TO_DIGITS


class ShownRules(Struct, gc=False, rename="camel"):
    field: str
    width: int
    height: int
    mines: int
    no_guess: bool
    lives: int
    limit_ms: int
    freeze_ms: int
    seats: int
    shared: bool
    hosted: bool
    fields_shown: bool


class You(Struct, gc=False, rename="camel"):
    name: str
    share: int
    """Whole per cent opened, of what was left to open at the start."""
    lives: int
    cells: str
    """Empty until the round begins, and for one who is not in it."""
    acked: int
    """The number of the last move that is in the log."""
    waiting: list[tuple[Action, int]]
    """Moves that are in the log, and will be played at the thaw."""
    frozen_until: int | None
    wants_rematch: bool
    selections: list[tuple[int, int]]
    """On a shared field: each other player's number, and the cell that they are on."""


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
    outcome: Outcome
    reason: Reason
    outage: bool
    """The absence was the server's. Not a `reason`: older pages could not read that back."""
    why: str
    """The reason as a sentence for this player."""
    ended_at: int
    time_ms: int
    place: int | None
    players: int
    rules: ShownRules
    """Those by which it was played. The host may have chosen others since."""
    mines: tuple[int, ...]
    rival_cells: str
    progress: list[tuple[int, int]]
    """Milliseconds from the start, and the share opened then."""
    rival_progress: list[tuple[int, int]]
    moves: list[tuple[int, MoveKind, int]]
    """Time, kind and cell of the moves on this player's field. The first reveals the start cell."""
    unplayed: int
    """How many of this player's moves were not played before the race ended."""


class View(Struct, gc=False, rename="camel"):
    id: str
    """It names the latest round. Unlike the code, it is never used again."""
    code: str
    opponent: Opponent
    rules: ShownRules
    phase: Phase
    round: int
    """From 1. It is 0 before the first countdown."""
    starts_at: int | None
    ends_at: int | None
    number: int
    """What the roster and the standings know this member by."""
    seated: bool
    no_seat: Refusal | None
    """For a watcher: why they cannot sit down. None if they can."""
    in_round: bool
    ending: Reason | None
    """Why this player is done with the latest round."""
    you: You
    rival: Rival | None
    """Only for the players of a duel."""
    result: Result | None
    is_rematch: bool
    rematch_code: str | None
    """The next race, once both have asked for it."""
    day_ends: int | None
    """Only on the daily ranked field: when its day ends. Until then a result has no `mines`."""


def race_id(race: Race, code: str) -> str:
    of_round = f"-{race.round.number}" if race.round and race.rules.hosted else ""
    return f"{code}-{race.opened_at:x}{of_round}"


def view_of(race: Race, member: Member, code: str) -> View:
    latest, rival = race.round, race.rival_of(member)
    seat = latest.seats.get(member) if latest else None
    # Watchers go along to a rematch.
    agreed = race.rematch_code and all(each.wants_rematch for each in race.presence.players)
    view_id = race_id(race, code)
    return View(
        view_id,
        code,
        race.opening.opponent,
        _shown_rules(race, race.rules),
        race.phase,
        latest.number if latest else 0,
        latest.starts_at if latest else None,
        latest.ends_at if latest else None,
        member.number,
        member.seated,
        None if member.seated else why_no_seat(race, member.player),
        seat is not None,
        seat.ending if seat else None,
        _you(race, member, seat),
        _rival(race, rival) if rival and (latest or not race.is_queued) else None,
        _result(race, latest, member, view_id) if latest and latest.decision and seat else None,
        bool(race.opening.reserved) and not race.opening.ranked,
        race.rematch_code if agreed else None,
        _day_ends(race),
    )


def view_after_moves(earlier: View, race: Race, member: Member) -> View:
    """What `view_of` gives, at less cost, if `race.revision` has not changed since `earlier`."""
    latest = race.round
    if not latest or not latest.is_playing(member):
        return view_of(race, member, earlier.code)
    rival, seat = latest.rival_of(member), latest.seats[member]
    if latest.rules.shared or member.acked != earlier.you.acked:
        earlier = replace(earlier, you=_you(race, member, seat))
    if rival and earlier.rival != (shown := _rival(race, rival)):
        earlier = replace(earlier, rival=shown)
    return earlier


def shown_name(member: Member) -> str:
    return f"{member.name or 'Player'} (bot)" if member.is_bot else member.name


def field_text(seat: Seat) -> str:
    return seat.side.field.cells.translate(TO_DIGITS).decode()


def _day_ends(race: Race) -> int | None:
    return race.opening.ranked.day_ends if race.opening.ranked else None


def _shown_rules(race: Race, rules: Rules) -> ShownRules:
    size = rules.size
    return ShownRules(
        rules.field,
        size.width,
        size.height,
        size.mines,
        rules.no_guess,
        rules.lives,
        rules.limit or race.timing.limit,
        race.timing.freeze,
        rules.seats,
        rules.shared,
        rules.hosted,
        rules.fields_shown,
    )


def _you(race: Race, member: Member, seat: Seat | None) -> You:
    latest = race.round
    if not latest or not seat:
        return You(member.name, 0, race.rules.lives, "", member.acked, [], None, False, [])
    playing = latest.is_playing(member)
    selections = [
        (mate.number, other.selection)
        for mate, other in (latest.seats.items() if latest.rules.shared and playing else ())
        if other.selection is not None and mate is not member and mate.connected
    ]
    return You(
        member.name,
        seat.side.share,
        seat.side.lives,
        field_text(seat) if latest.begun or latest.decision else "",
        member.acked,
        [(move.action, move.cell) for move in seat.waiting] if playing else [],
        latest.starts_at + seat.thaws_at if seat.thaws_at else None,
        member.wants_rematch,
        selections,
    )


def _rival(race: Race, rival: Member) -> Rival:
    side = race.round.seats[rival].side if race.round else None
    share, lives = (side.share, side.lives) if side else (0, race.rules.lives)
    back_by = rival.back_by if race.is_under_way and not rival.connected else None
    asks = rival.wants_rematch and not rival.level
    return Rival(shown_name(rival), share, lives, rival.connected, back_by, asks)


def _result(race: Race, over: Round, member: Member, view_id: str) -> Result:
    decision, seat, rival = over.decision, over.seats[member], over.rival_of(member)
    assert decision
    outage = decision.reason == Reason.OUTAGE
    reason = (seat.ending or Reason.TIME) if over.rules.hosted else decision.reason
    day_ends = _day_ends(race)
    return Result(
        view_id,
        over.outcome_of(member),
        Reason.ABSENT if outage else reason,
        outage,
        why(over, member),
        decision.at,
        seat.ended_at if seat.ending else max(0, decision.at - over.starts_at),
        decision.places.get(member),
        len(over.seats),
        _shown_rules(race, over.rules),
        () if day_ends and race.now < day_ends else over.mines,
        field_text(over.seats[rival]) if rival else "",
        seat.side.progress,
        over.seats[rival].side.progress if rival else [],
        seat.side.moves,
        seat.unplayed + len(seat.waiting),
    )
