"""Profiles and their recovery keys."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from minewise.store.sql import boards
from minewise.store.sql.errors import UnknownSecretError
from minewise.store.sql.schema import devices, profiles
from minewise.store.sql.secret import Secret


def create(connection: Connection, name: str, now: int) -> tuple[int, Secret]:
    """Gives its id and its recovery key."""
    profile, key = secrets.randbits(52), Secret.new()
    row = {"id": profile, "name": name, "created": now, "key_id": key.id, "key_hash": key.hash}
    connection.execute(insert(profiles), row)
    return profile, key


def lock(connection: Connection, profile: int) -> bool:
    """Keep other writers off this profile until the transaction ends. False if it is gone."""
    query = select(profiles.c.id).where(profiles.c.id == profile).with_for_update(key_share=True)
    return connection.scalar(query) is not None


def name_of(connection: Connection, profile: int) -> str | None:
    name: str | None = connection.scalar(select(profiles.c.name).where(profiles.c.id == profile))
    return name


def rename(connection: Connection, profile: int, name: str) -> bool:
    change = update(profiles).where(profiles.c.id == profile).values(name=name)
    return bool(connection.execute(change).rowcount)


def remove(connection: Connection, profile: int) -> bool:
    lock(connection, profile)
    boards.withdraw(connection, profile)
    return bool(connection.execute(delete(profiles).where(profiles.c.id == profile)).rowcount)


def replace_key(connection: Connection, profile: int) -> Secret:
    key = Secret.new()
    change = update(profiles).where(profiles.c.id == profile)
    connection.execute(change.values(key_id=key.id, key_hash=key.hash))
    return key


def with_key(connection: Connection, key: Secret) -> int:
    """The profile that this recovery key opens, locked."""
    query = select(profiles.c.id, profiles.c.key_hash).where(profiles.c.key_id == key.id)
    found = connection.execute(query.with_for_update(key_share=True)).first()
    if not found or not key.matches(found.key_hash):
        raise UnknownSecretError("This recovery key opens no profile here. Check it for a slip.")
    return int(found.id)


class Listed(NamedTuple):
    id: int
    name: str
    created: int
    seen: int | None
    """When one of its devices last called. None if it has none."""
    devices: int


def listed(connection: Connection) -> list[Listed]:
    """Oldest first."""
    own = profiles.c.id, profiles.c.name, profiles.c.created
    query = select(*own, func.max(devices.c.seen), func.count(devices.c.id))
    query = query.outerjoin_from(profiles, devices).group_by(*own)
    query = query.order_by(profiles.c.created, profiles.c.id)
    return [Listed(*row) for row in connection.execute(query)]
