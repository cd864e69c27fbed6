"""Leaderboards: each profile's best game of a day, a week or all time, and its place.

A place is not found by counting entries. A board counts its times in buckets of three widths, each
128 times the last, so the entries faster than any time are a sum of at most 3 x 127 rows.
"""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from sqlalchemy import Connection, and_, bindparam, delete, func, insert, select

from minewise.store.sql.schema import entries, entry_counts, profiles, ranked_games
from minewise.store.sql.upserts import upsert

DAY_MS = 86_400_000
SHIFTS = (0, 7, 14)
_NEVER = 1 << 62
# 1 January 1970 was a Thursday.
_FIRST_MONDAY = 4


class Period(StrEnum):
    """Days are UTC's, and a week begins on Monday."""

    DAY = "day"
    WEEK = "week"
    ALL = "all"


class Board(NamedTuple):
    field: str
    period: Period
    starts: int
    ends: int

    @classmethod
    def at(cls, field: str, period: Period, time: int) -> Self:
        if period == Period.ALL:
            return cls(field, period, 0, _NEVER)
        day, days = time // DAY_MS, 7 if period == Period.WEEK else 1
        first = day - (day - _FIRST_MONDAY) % days
        return cls(field, period, first * DAY_MS, (first + days) * DAY_MS)

    @property
    def key(self) -> str:
        return f"{self.field}/{self.period}/{self.starts // DAY_MS}"


class Best(NamedTuple):
    """Of two, the lesser is better: the faster, or else the earlier."""

    time_ms: int
    ended: int
    game: str


class Entry(NamedTuple):
    place: int
    """From 1. Equal times share a place."""
    profile: int
    name: str
    time_ms: int
    ended: int
    game: str
    bbbv: int
    review: str


_BESTS = select(entries.c.board, entries.c.time_ms, entries.c.ended, entries.c.game)
_ON_BOARD = entries.c.board == bindparam("board")
_ORDER = ("time_ms", "ended", "profile")
_FIRST = select(entries).where(_ON_BOARD).order_by(*_ORDER).limit(bindparam("most")).subquery()
_OWN = select(entries).where(_ON_BOARD, entries.c.profile == bindparam("profile")).subquery()
# Subqueries, since a planner that underrates the board would scan a whole table for a join.
_TOP, _ENTRY = (
    select(
        rows.c.profile,
        select(profiles.c.name).where(profiles.c.id == rows.c.profile).scalar_subquery(),
        rows.c.time_ms,
        rows.c.ended,
        rows.c.game,
        *(
            select(column).where(ranked_games.c.id == rows.c.game).scalar_subquery()
            for column in (ranked_games.c.bbbv, ranked_games.c.review)
        ),
    ).order_by(*(rows.c[name] for name in _ORDER))
    for rows in (_FIRST, _OWN)
)
_COUNTED = select(
    *(
        select(func.coalesce(func.sum(entry_counts.c.players), 0))
        .where(
            entry_counts.c.board == bindparam("board"),
            entry_counts.c.shift == shift,
            entry_counts.c.bucket >= bindparam(f"from_{shift}"),
            entry_counts.c.bucket < bindparam(f"to_{shift}"),
        )
        .scalar_subquery()
        for shift in SHIFTS
    )
)


def top(connection: Connection, board: Board, most: int) -> list[Entry]:
    """Best first."""
    listed: list[Entry] = []
    for number, row in enumerate(connection.execute(_TOP, {"board": board.key, "most": most}), 1):
        tied = listed and listed[-1].time_ms == row.time_ms
        listed.append(Entry(listed[-1].place if tied else number, *row))
    return listed


def entry_of(connection: Connection, board: Board, profile: int) -> Entry | None:
    row = connection.execute(_ENTRY, {"board": board.key, "profile": profile}).first()
    return Entry(_faster_than(connection, board, row.time_ms) + 1, *row) if row else None


def players(connection: Connection, board: Board) -> int:
    return _faster_than(connection, board, 1 << 30)


def bests_of(connection: Connection, profile: int, keys: list[str]) -> dict[str, Best]:
    """By the keys of those of these boards on which the profile stands."""
    query = _BESTS.where(entries.c.profile == profile, entries.c.board.in_(keys))
    return {key: Best(*best) for key, *best in connection.execute(query)}


def put(connection: Connection, profile: int, bests: Mapping[str, Best | None]) -> None:
    """Set or clear a locked profile's entries, by the boards' keys."""
    theirs = entries.c.profile == profile, entries.c.board.in_(list(bests))
    taken = delete(entries).where(*theirs).returning(entries.c.board, entries.c.time_ms)
    changes = [(key, time_ms, -1) for key, time_ms in connection.execute(taken)]
    for key, best in bests.items():
        if best:
            connection.execute(insert(entries), {"profile": profile, "board": key} | best._asdict())
            changes.append((key, best.time_ms, 1))
    _count(connection, changes)


def withdraw(connection: Connection, profile: int) -> None:
    """Take a locked profile off every board. A cascade would leave it in the counts."""
    keys = connection.scalars(select(entries.c.board).where(entries.c.profile == profile))
    put(connection, profile, dict.fromkeys(keys))


def _faster_than(connection: Connection, board: Board, time_ms: int) -> int:
    bounds: dict[str, int] = {}
    for shift, wider in zip(SHIFTS, (*SHIFTS[1:], 31), strict=True):
        bounds[f"from_{shift}"] = time_ms >> wider << wider >> shift
        bounds[f"to_{shift}"] = time_ms >> shift
    return sum(connection.execute(_COUNTED, {"board": board.key, **bounds}).one())


def _count(connection: Connection, changes: list[tuple[str, int, int]]) -> None:
    sums: Counter[tuple[str, int, int]] = Counter()
    for key, time_ms, change in changes:
        for shift in SHIFTS:
            sums[key, shift, time_ms >> shift] += change
    # In one order, so that two writers never each hold a row that the other waits for.
    rows = [
        {"board": key, "shift": shift, "bucket": bucket, "players": change}
        for (key, shift, bucket), change in sorted(sums.items())
        if change
    ]
    if not rows:
        return
    adding, bucket_key = upsert(connection, entry_counts), list(entry_counts.primary_key)
    total = entry_counts.c.players + adding.excluded.players
    connection.execute(
        adding.on_conflict_do_update(index_elements=bucket_key, set_={"players": total}), rows
    )
    this_bucket = and_(*(column == bindparam(column.name) for column in bucket_key))
    connection.execute(delete(entry_counts).where(this_bucket, entry_counts.c.players == 0), rows)
