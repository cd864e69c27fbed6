"""The devices of a profile, and the links that add one."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from minewise.store.sql import profiles
from minewise.store.sql.errors import FullError, UnknownSecretError
from minewise.store.sql.schema import devices, links
from minewise.store.sql.secret import Secret

MOST_DEVICES = 20
LINK_MS = 600_000
_NOT_LINKED = "This device is not linked to a profile here."
_DEAD_LINK = "This link is not good: each works once, for ten minutes. Make a new one."


class Device(NamedTuple):
    id: str
    profile: int
    label: str
    created: int
    seen: int


_DEVICES = select(*(devices.c[name] for name in Device._fields))


def with_secret(connection: Connection, secret: Secret, locked: bool = False) -> Device:
    """With `locked`, it stays linked, and its profile's one writer, until the transaction ends."""
    query = _DEVICES.add_columns(devices.c.hash).where(devices.c.id == secret.id)
    found = connection.execute(query).first()
    if not found or not secret.matches(found.hash):
        raise UnknownSecretError(_NOT_LINKED)
    if locked:
        profiles.lock(connection, found.profile)
        # It may have been removed during the wait for the lock.
        return with_secret(connection, secret)
    return Device(*found[:-1])


def of_profile(connection: Connection, profile: int) -> list[Device]:
    """Oldest first."""
    query = _DEVICES.where(devices.c.profile == profile).order_by(devices.c.created, devices.c.id)
    return [Device(*row) for row in connection.execute(query)]


def add(connection: Connection, profile: int, label: str, now: int) -> Secret:
    """The profile must be locked, or new."""
    _require_room(connection, profile)
    secret = Secret.new()
    row = Device(secret.id, profile, label, now, now)._asdict() | {"hash": secret.hash}
    connection.execute(insert(devices), row)
    return secret


def recover(connection: Connection, key: Secret, label: str, now: int) -> tuple[int, Secret]:
    """In a full profile the device unseen for longest gives way, as all may have been lost."""
    profile = profiles.with_key(connection, key)
    if len(held := of_profile(connection, profile)) >= MOST_DEVICES:
        remove(connection, profile, min(held, key=lambda device: device.seen).id)
    return profile, add(connection, profile, label, now)


def remove(connection: Connection, profile: int, device: str) -> None:
    connection.execute(delete(devices).where(devices.c.profile == profile, devices.c.id == device))


def note_seen(connection: Connection, device: Device, now: int) -> None:
    connection.execute(update(devices).where(devices.c.id == device.id).values(seen=now))


def new_link(connection: Connection, device: Device, now: int) -> Secret:
    """It replaces this device's earlier link."""
    _require_room(connection, device.profile)
    link = Secret.new()
    connection.execute(delete(links).where(links.c.device == device.id))
    row = {"id": link.id, "hash": link.hash, "device": device.id, "expires": now + LINK_MS}
    connection.execute(insert(links), row)
    return link


def profile_of_link(connection: Connection, link: Secret, now: int) -> int:
    query = select(devices.c.profile, links.c.hash).join_from(links, devices)
    found = connection.execute(query.where(links.c.id == link.id, links.c.expires > now)).first()
    if not found or not link.matches(found.hash):
        raise UnknownSecretError(_DEAD_LINK)
    return int(found.profile)


def use_link(connection: Connection, link: Secret, label: str, now: int) -> tuple[int, Secret]:
    profile = profile_of_link(connection, link, now)
    profiles.lock(connection, profile)
    if not connection.execute(delete(links).where(links.c.id == link.id)).rowcount:
        raise UnknownSecretError(_DEAD_LINK)
    return profile, add(connection, profile, label, now)


def _require_room(connection: Connection, profile: int) -> None:
    if len(of_profile(connection, profile)) >= MOST_DEVICES:
        raise FullError(f"A profile has at most {MOST_DEVICES} devices. Remove one first.")
