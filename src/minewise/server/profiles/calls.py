"""What every route of a profile shares: who may call it, its body, and its refusals.

A device shows its secret as `Authorization: Bearer SECRET`. There is no cookie for another site's
page to ride on, and such a page is refused as well.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from minewise.rules import InputError
from minewise.server.limits import address_of
from minewise.server.origins import is_from_our_page
from minewise.server.profiles.database import AsyncDatabase, now_ms
from minewise.server.routes.json_route import api_route, json_response
from minewise.server.services import Services
from minewise.store.sql import devices
from minewise.store.sql.devices import Device
from minewise.store.sql.errors import DatabaseUnavailableError, FullError, UnknownSecretError
from minewise.store.sql.secret import Secret

Answer = TypeVar("Answer")
DeviceWork = Callable[[Connection, Device], Answer]

UNAVAILABLE = "Profiles are unavailable right now. Play goes on, and syncs later."
_WRONG_TRY_SECONDS = 0.5
_SEEN_EVERY_MS = 600_000


@dataclass(frozen=True)
class Call:
    request: Request
    body: bytes
    services: Services
    database: AsyncDatabase

    def json(self, shape: type[Answer]) -> Answer:
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (ValueError, RecursionError) as error:
            raise InputError(f"The request cannot be read: {error}.") from None

    async def read(self, work: DeviceWork[Answer]) -> Answer:
        """As the calling device, which is checked in the same transaction."""

        def as_device(connection: Connection) -> tuple[Device, Answer]:
            device = devices.with_secret(connection, self._secret)
            return device, work(connection, device)

        device, answer = await self.database.read(as_device)
        if now_ms() - device.seen > _SEEN_EVERY_MS:
            # A full disk must not stop a player from reading what is theirs.
            with suppress(DatabaseUnavailableError):
                await self.write(lambda *_: None)
        return answer

    async def write(self, work: DeviceWork[Answer]) -> Answer:
        """The same, as the only writer to the device's profile."""

        def as_device(connection: Connection) -> Answer:
            device = devices.with_secret(connection, self._secret, locked=True)
            if now_ms() - device.seen > _SEEN_EVERY_MS:
                devices.note_seen(connection, device, now_ms())
            return work(connection, device)

        return await self.database.write(as_device)

    async def try_secret(self, trying: Callable[[], Awaitable[Answer]]) -> Answer:
        """For a link or a recovery key. Past the limit a right try looks like a wrong one."""
        wrong_tries, address = self.services.limits.wrong_keys, address_of(self.request)
        wrong_tries.require(address)
        try:
            return await trying()
        except UnknownSecretError:
            wrong_tries.spend(address)
            await asyncio.sleep(_WRONG_TRY_SECONDS)
            raise

    @property
    def _secret(self) -> Secret:
        return Secret.read(self.request.headers.get("authorization", "").removeprefix("Bearer "))


Handler = Callable[[Call], Awaitable[object]]


def profile_route(method: str, path: str, handler: Handler, services: Services) -> Route:
    """401 for an unknown secret, 403 for another site, 409 for a full profile, 503 with no SQL."""

    async def answer(request: Request) -> object:
        assert services.database
        if not is_from_our_page(request, services.options.public_url):
            return json_response({"error": "Only Minewise's own pages may ask for this."}, 403)
        try:
            async with services.bodies.read(request) as body:
                return await handler(Call(request, body, services, services.database))
        except UnknownSecretError as error:
            return json_response({"error": str(error)}, 401)
        except FullError as error:
            return json_response({"error": str(error)}, 409)
        except DatabaseUnavailableError:
            return json_response({"error": UNAVAILABLE}, 503)

    route = api_route(method, path, answer, services.limits)

    async def counted(request: Request) -> Response:
        response: Response = await route.endpoint(request)
        services.metrics.profile_requests.labels(path, response.status_code).inc()
        return response

    return Route(path, counted, methods=[method])
