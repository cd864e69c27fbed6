"""What everyone in a room, and every watcher, is told alike: it is written once for them all."""

from typing import Literal

from msgspec import Struct

from minewise.race.presence import Member
from minewise.race.race import Race
from minewise.race.round import Round
from minewise.race.seat import Reason
from minewise.race.view import field_text, shown_name


class Player(Struct, gc=False, rename="camel"):
    number: int
    name: str
    kind: Literal["person", "bot", "computer"]
    seated: bool
    """False for one who has left, and is listed because they are in the latest round."""
    connected: bool
    sits_out: bool


class Roster(Struct, gc=False, rename="camel", tag="roster"):
    players: list[Player]
    """In the order in which they would be the host."""
    host: int | None
    opener: int | None
    """Who opened the room, unless they have chosen to leave it."""
    locked: bool
    watchers: int


class Standing(Struct, gc=False, array_like=True):
    number: int
    share: int
    lives: int
    ending: Reason | None
    time_ms: int | None
    """When they were done."""
    place: int | None
    opened: int | None
    """Cells opened by their own moves. Like the place, it is told once the round is over."""


class Standings(Struct, gc=False, tag="standings"):
    round: int
    rows: list[Standing]
    """The leader first."""


class Fields(Struct, gc=False, tag="fields"):
    round: int
    width: int
    cells: dict[int, str]
    """By the players' numbers. A shared field is given once, for the first of them."""


class TableRow(Struct, gc=False):
    number: int
    name: str
    places: list[int | None]
    """For each round. None if they were not in it, or it did not count."""
    points: int


class Table(Struct, gc=False, tag="table"):
    rows: list[TableRow]
    """Most points first."""


def roster_of(race: Race) -> Roster:
    presence, in_round = race.presence, race.round.seats if race.round else {}
    members = [*presence.players, *(each for each in in_round if not each.seated)]
    host = presence.host if race.rules.hosted else None
    opener = next((each.number for each in presence.by_player.values() if each.is_opener), None)
    return Roster(
        list(map(_player, members)),
        host.number if host else None,
        opener,
        race.hosting.locked,
        len(presence.watchers),
    )


def standings_of(latest: Round) -> Standings:
    decision = latest.decision
    rows = [
        Standing(
            member.number,
            seat.side.share,
            seat.side.lives,
            seat.ending,
            seat.ended_at if seat.ending else None,
            decision.places.get(member) if decision else None,
            seat.opened if decision else None,
        )
        for member, seat in latest.seats.items()
    ]
    return Standings(latest.number, sorted(rows, key=_rank))


def sees_fields(latest: Round, member: Member) -> bool:
    """A watcher does if the host has allowed it, and once the round is over."""
    if latest.decision:
        return member not in latest.seats
    return latest.begun and latest.rules.fields_shown and not latest.is_playing(member)


def fields_of(latest: Round) -> Fields:
    seats = list(latest.seats.items())[: 1 if latest.rules.shared else None]
    cells = {member.number: field_text(seat) for member, seat in seats}
    return Fields(latest.number, latest.size.width, cells)


def table_of(race: Race) -> Table:
    rounds = race.hosting.scores
    rows = [
        TableRow(
            member.number,
            shown_name(member),
            [scores[member][0] if member in scores else None for scores in rounds],
            sum(scores[member][1] for scores in rounds if member in scores),
        )
        for member in {member: None for scores in rounds for member in scores}
        if not member.removed
    ]
    return Table(sorted(rows, key=lambda row: -row.points))


def _player(member: Member) -> Player:
    return Player(
        member.number,
        shown_name(member),
        "computer" if member.level else "bot" if member.is_bot else "person",
        member.seated,
        member.connected and member.seated,
        member.sits_out,
    )


def _rank(row: Standing) -> tuple[int, int, int]:
    """Only from what the row shows, so that the order tells no more."""
    cleared_at = row.time_ms if row.ending == Reason.CLEARED else None
    return row.place or 0, -row.share, 1 << 62 if cleared_at is None else cleared_at
