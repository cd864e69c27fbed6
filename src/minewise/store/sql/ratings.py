"""A profile's rating after each of its rated duels. No row names the rival."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from minewise.store.sql.schema import ratings


class RatedDuel(NamedTuple):
    number: int
    """From 1, for each profile."""
    race: str
    ended: int
    outcome: str
    value: float
    deviation: float


def latest(connection: Connection, profile: int, most: int | None) -> list[RatedDuel]:
    """Newest first."""
    query = select(*(ratings.c[name] for name in RatedDuel._fields))
    query = query.where(ratings.c.profile == profile).order_by(ratings.c.number.desc())
    return [RatedDuel(*row) for row in connection.execute(query.limit(most))]


def add(connection: Connection, profile: int, duel: RatedDuel) -> None:
    """The profile must be locked."""
    connection.execute(insert(ratings), {"profile": profile} | duel._asdict())
