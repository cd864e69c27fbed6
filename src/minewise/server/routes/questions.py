"""Runs each question of `minewise.api` in a worker process, and cancels it if the client leaves."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from minewise import api
from minewise.server.limits import address_of
from minewise.server.routes.json_route import api_route, json_response
from minewise.server.services import Services

# A player waits for these in the middle of a game, so a worker is kept free for them.
_QUICK = (
    "hint",
    "fair",
    "drill",
    "training/card",
    "training/puzzle",
    "training/sprint",
    "training/sprint-result",
)
# It holds a position of 900 cells. A larger one may be a budget's work, and takes its turn.
_LARGEST_QUICK_BYTES = 1024


def question_routes(services: Services) -> list[Route]:
    async def respond(name: str, request: Request) -> Response:
        work = partial(api.reply, f"{name}?{request.scope['query_string'].decode('latin-1')}")
        reply = await run_in_worker(request, services, work, quick=name in _QUICK)
        return json_response(msgspec.Raw(reply.body), 400 if reply.refused else 200)

    return [
        api_route("POST", f"/api/{name}", partial(respond, name), services.limits)
        for name in api.QUESTIONS
    ]


async def run_in_worker(
    request: Request, services: Services, work: Callable[[bytes], api.Reply], quick: bool = False
) -> api.Reply:
    async with services.bodies.read(request) as body:
        client, quick = address_of(request), quick and len(body) <= _LARGEST_QUICK_BYTES
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as timeout:
                watching = asyncio.create_task(_expire_on_disconnect(request, timeout))
                try:
                    return await services.pool.run(work, body, client=client, quick=quick)
                finally:
                    watching.cancel()
    raise ClientDisconnect


async def _expire_on_disconnect(request: Request, timeout: asyncio.Timeout) -> None:
    """After the body, the only event that can arrive is the client's disconnection."""
    await request.receive()
    timeout.reschedule(0)
