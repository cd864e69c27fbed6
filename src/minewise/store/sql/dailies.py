"""Each day's ranked field, and each profile's one try at it. Days count from 1970, in UTC."""

from sqlalchemy import Connection, delete, select

from minewise.store.sql.schema import daily_fields, daily_tries
from minewise.store.sql.upserts import upsert


def field_of(connection: Connection, day: int) -> str | None:
    field: str | None = connection.scalar(
        select(daily_fields.c.field).where(daily_fields.c.day == day)
    )
    return field


def offer_field(connection: Connection, day: int, field: str) -> str:
    """The day's field: this one, unless another server's came first."""
    row = {"day": day, "field": field}
    connection.execute(upsert(connection, daily_fields).on_conflict_do_nothing(), row)
    return field_of(connection, day) or field


def try_of(connection: Connection, profile: int, day: int) -> str | None:
    """The code of the race in which the profile had its try."""
    theirs = daily_tries.c.profile == profile, daily_tries.c.day == day
    code: str | None = connection.scalar(select(daily_tries.c.code).where(*theirs))
    return code


def take_try(connection: Connection, profile: int, day: int, code: str) -> bool:
    """False if the profile has had it."""
    taking = upsert(connection, daily_tries).on_conflict_do_nothing().returning(daily_tries.c.day)
    row = {"profile": profile, "day": day, "code": code}
    return connection.execute(taking, row).first() is not None


def give_back(connection: Connection, profile: int, code: str) -> None:
    theirs = daily_tries.c.profile == profile, daily_tries.c.code == code
    connection.execute(delete(daily_tries).where(*theirs))


def days_tried(connection: Connection, profile: int) -> list[int]:
    query = select(daily_tries.c.day).where(daily_tries.c.profile == profile)
    return list(connection.scalars(query.order_by(daily_tries.c.day)))
