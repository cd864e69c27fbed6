"""What all JSON routes share: limits, and errors as `{"error": message}`."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from minewise.rules import InputError
from minewise.server.limits import LimitError, Limits, address_of
from minewise.server.workers.pool import BusyError

_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def api_route(
    method: str, path: str, answer: Callable[[Request], Awaitable[object]], limits: Limits
) -> Route:
    """`answer` gives a response, or a value to send as JSON."""

    async def endpoint(request: Request) -> Response:
        try:
            limits.requests.spend(address_of(request))
            answered = await answer(request)
            return answered if isinstance(answered, Response) else json_response(answered, 200)
        except (InputError, ClientDisconnect) as error:
            return json_response({"error": str(error)}, 400)
        except LimitError as error:
            return json_response({"error": str(error)}, 429)
        except BusyError as error:
            return json_response({"error": str(error)}, 503)
        except asyncio.CancelledError:
            # How uvicorn ends what outlasts its stop. Let through, it would log a traceback.
            return json_response({"error": "The server is stopping. Try again in a moment."}, 503)

    return Route(path, endpoint, methods=[method])


def json_response(value: object, status: int) -> Response:
    """Wrap JSON that a worker has already written in `msgspec.Raw`."""
    return Response(msgspec.json.encode(value), status, _HEADERS, "application/json")
