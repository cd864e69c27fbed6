"""Profiles' seats in races whose results have not been entered yet.

A seat is noted before its player joins, and closed in the transaction that enters the result. So
any server can find a result that another has left, and only one can enter it.
"""

from sqlalchemy import Connection, delete, select, update

from minewise.store.sql import profiles
from minewise.store.sql.schema import open_seats
from minewise.store.sql.upserts import upsert


def note(connection: Connection, code: str, player: str, profile: int, due: int) -> None:
    """`player` is as in the race's log, and `due` is when a sweep should first look at that."""
    row = {"code": code, "player": player, "profile": profile, "due": due}
    connection.execute(upsert(connection, open_seats).on_conflict_do_nothing(), row)


def of_race(connection: Connection, code: str) -> dict[str, int]:
    """Each player's profile."""
    query = select(open_seats.c.player, open_seats.c.profile).where(open_seats.c.code == code)
    return {row.player: row.profile for row in connection.execute(query)}


def close(connection: Connection, code: str) -> dict[str, int]:
    """What `of_race` gives, with the profiles locked, and to one transaction only."""
    seats = of_race(connection, code)
    # In one order, so that two duels of the same players never wait for each other.
    for profile in sorted(seats.values()):
        profiles.lock(connection, profile)
    closing = delete(open_seats).where(open_seats.c.code == code, open_seats.c.player.in_(seats))
    closed = connection.scalars(closing.returning(open_seats.c.player))
    return {player: seats[player] for player in closed}


def due_by(connection: Connection, time: int, most: int) -> list[str]:
    """The races' codes, the longest due first."""
    query = select(open_seats.c.code).where(open_seats.c.due <= time).order_by(open_seats.c.due)
    return list(dict.fromkeys(connection.scalars(query.limit(most))))


def postpone(connection: Connection, code: str, due: int) -> None:
    connection.execute(update(open_seats).where(open_seats.c.code == code).values(due=due))
