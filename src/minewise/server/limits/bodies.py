"""Reading requests' bodies, with a bound on each and on the memory that all of them take."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

from minewise.formats import LARGEST_FILE_BYTES
from minewise.rules import InputError
from minewise.server.limits import LimitError, address_of
from minewise.server.workers.pool import BusyError

_MB = 2**20
MOST_HELD_BYTES = 64 * _MB
MOST_HELD_FOR_AN_ADDRESS = 32 * _MB
# Each body has this much uncounted, so hints and reviews go on while files fill the rest.
_FREE_BYTES = 2**16
_TIMEOUT_SECONDS = 60
_TOO_LARGE = f"The request is larger than the limit of {LARGEST_FILE_BYTES // _MB} MB."


class BodyReader:
    def __init__(self) -> None:
        self._held: Counter[str] = Counter()

    @asynccontextmanager
    async def read(self, request: Request) -> AsyncIterator[bytes]:
        """The body, which counts as held from its first byte until the context ends."""
        address, chunks, length, counted = address_of(request), [], 0, 0
        try:
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    async for chunk in request.stream():
                        chunks.append(chunk)
                        if (length := length + len(chunk)) > LARGEST_FILE_BYTES:
                            raise InputError(_TOO_LARGE)
                        if (more := length - _FREE_BYTES - counted) > 0:
                            self._hold(address, more)
                            counted += more
            except TimeoutError:
                slow = f"The request took longer than the limit of {_TIMEOUT_SECONDS} s to arrive."
                raise InputError(slow) from None
            chunks = [b"".join(chunks)]
            yield chunks[0]
        finally:
            self._held -= Counter({address: counted})

    def _hold(self, address: str, more: int) -> None:
        if self._held[address] + more > MOST_HELD_FOR_AN_ADDRESS:
            raise LimitError(
                f"Your network has reached the limit of {MOST_HELD_FOR_AN_ADDRESS // _MB} MB of "
                "files waiting to be read. Wait a moment, then try again."
            )
        if self._held.total() + more > MOST_HELD_BYTES:
            raise BusyError(f"it has reached its limit of {MOST_HELD_BYTES // _MB} MB of files")
        self._held[address] += more
