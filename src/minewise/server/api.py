"""What all JSON routes share: limits, and errors as `{"error": message}`."""

from collections.abc import Awaitable, Callable

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from minewise.rules import InputError
from minewise.server.limits import LimitError, Limits, address_of
from minewise.server.pool import BusyError

LARGEST_BODY_BYTES = 4 * 2**20
_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def api_route(
    method: str, path: str, answer: Callable[[Request], Awaitable[object]], limits: Limits
) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            limits.requests.spend(address_of(request))
            return _json(await answer(request), 200)
        except (InputError, ClientDisconnect) as error:
            return _json({"error": str(error)}, 400)
        except LimitError as error:
            return _json({"error": str(error)}, 429)
        except BusyError as error:
            return _json({"error": str(error)}, 503)

    return Route(path, endpoint, methods=[method])


async def read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY_BYTES:
            raise InputError("The request is larger than the limit of 4 MB.")
    return bytes(body)


def _json(value: object, status: int) -> Response:
    """Wrap JSON that a worker has already written in `msgspec.Raw`."""
    return Response(msgspec.json.encode(value), status, _HEADERS, "application/json")
