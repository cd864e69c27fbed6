"""Making a profile, adding and removing its devices, and deleting it."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import Connection

from minewise.server.limits import address_of
from minewise.server.names import clean_name, required_name
from minewise.server.profiles.calls import Call
from minewise.server.profiles.database import now_ms
from minewise.server.sharing import link_for_others
from minewise.store.sql import devices, profiles
from minewise.store.sql.devices import Device
from minewise.store.sql.secret import Secret


class _Named(Struct):
    name: str
    label: str = ""
    """The device's name in the list."""


class _WithSecret(Struct):
    secret: Annotated[str, Meta(max_length=1024)]
    """A link's, or a recovery key."""
    label: str = ""


class _OneDevice(Struct):
    id: Annotated[str, Meta(pattern=r"\A[0-9A-Z]{1,20}\Z")]


class Membership(Struct, rename="camel", omit_defaults=True):
    """What a device keeps. Its secret is told only this once, as is a recovery key."""

    profile: int
    name: str
    device: str
    secret: str
    recovery_key: str | None = None


async def create(call: Call) -> Membership:
    wish = call.json(_Named)
    name, label = required_name(wish.name), clean_name(wish.label)
    call.services.limits.new_profiles.spend(address_of(call.request))

    def work(connection: Connection) -> Membership:
        profile, key = profiles.create(connection, name, now_ms())
        secret = devices.add(connection, profile, label, now_ms())
        return Membership(profile, name, secret.id, secret.text, key.in_groups)

    return await call.database.write(work)


async def show(call: Call) -> object:
    def work(connection: Connection, device: Device) -> object:
        listed = [
            {"id": each.id, "label": each.label, "created": each.created, "seen": each.seen}
            for each in devices.of_profile(connection, device.profile)
        ]
        name = profiles.name_of(connection, device.profile)
        return {"name": name, "devices": listed, "now": now_ms()}

    return await call.read(work)


async def rename(call: Call) -> object:
    name = required_name(call.json(_Named).name)
    await call.write(lambda connection, device: profiles.rename(connection, device.profile, name))
    return {"name": name}


async def delete(call: Call) -> object:
    await call.write(lambda connection, device: profiles.remove(connection, device.profile))
    return {}


async def replace_key(call: Call) -> object:
    key = await call.write(lambda connection, own: profiles.replace_key(connection, own.profile))
    return {"recoveryKey": key.in_groups}


async def remove_device(call: Call) -> object:
    other = call.json(_OneDevice).id
    await call.write(lambda connection, own: devices.remove(connection, own.profile, other))
    return {}


async def new_link(call: Call) -> object:
    """The secret is in the fragment, which browsers send to no server."""

    def work(connection: Connection, own: Device) -> tuple[Secret, list[str]]:
        before = [each.id for each in devices.of_profile(connection, own.profile)]
        return devices.new_link(connection, own, now_ms()), before

    link, before = await call.write(work)
    path = f"/profile#link={link.text}"
    shared = await asyncio.to_thread(link_for_others, call.request, call.services.options, path)
    return shared | {"goodForMs": devices.LINK_MS, "devices": before}


async def look_at_link(call: Call) -> object:
    """Whose it is, for the player to see before they join. It is not used up."""
    link = Secret.read(call.json(_WithSecret).secret)

    def work(connection: Connection) -> object:
        profile = devices.profile_of_link(connection, link, now_ms())
        return {"profile": profile, "name": profiles.name_of(connection, profile)}

    return await call.try_secret(lambda: call.database.read(work))


async def join(call: Call) -> Membership:
    return await _add_device(call, by_key=False)


async def recover(call: Call) -> Membership:
    return await _add_device(call, by_key=True)


async def _add_device(call: Call, by_key: bool) -> Membership:
    wish = call.json(_WithSecret)
    add, label = devices.recover if by_key else devices.use_link, clean_name(wish.label)

    def work(connection: Connection) -> Membership:
        profile, secret = add(connection, Secret.read(wish.secret), label, now_ms())
        name = profiles.name_of(connection, profile) or ""
        return Membership(profile, name, secret.id, secret.text)

    return await call.try_secret(lambda: call.database.write(work))
