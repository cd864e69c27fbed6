"""A question's way from a request to the pool and back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.routing import Route

from minewise.rules import InputError
from minewise.server.limits import address_of
from minewise.server.routes.json_route import api_route
from minewise.server.services import Services

Question = TypeVar("Question")

# It holds a position of any size that can be played. A larger one may be a budget's work.
_LARGEST_QUICK_BYTES = 1024


def question_route(
    path: str,
    kind: type[Question],
    answer: Callable[[Question], object],
    services: Services,
    quick: bool = False,
) -> Route:
    """A POST of JSON. It is read, answered and written in the pool, off the event loop."""
    respond = partial(ask, services=services, work=partial(_work, kind, answer), quick=quick)
    return api_route("POST", path, respond, services.limits)


async def ask(
    request: Request, services: Services, work: Callable[[bytes], bytes], quick: bool = False
) -> msgspec.Raw:
    """Have the pool turn the request's body into JSON, for as long as the client waits for it."""
    async with services.bodies.read(request) as body:
        client, quick = address_of(request), quick and len(body) <= _LARGEST_QUICK_BYTES
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as patience:
                watching = asyncio.create_task(_end_when_gone(request, patience))
                try:
                    text = await services.pool.run(work, body, client=client, quick=quick)
                    return msgspec.Raw(text)
                finally:
                    watching.cancel()
    raise ClientDisconnect


async def _end_when_gone(request: Request, patience: asyncio.Timeout) -> None:
    """After the body, all that can arrive is word that the client has gone."""
    await request.receive()
    patience.reschedule(0)


def _work(kind: type[Question], answer: Callable[[Question], object], body: bytes) -> bytes:
    try:
        question = msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The request cannot be read: {error}.") from error
    return msgspec.json.encode(answer(question))
