"""The interface that both stores implement."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from minewise.store.queue import Seeker

KEPT_MS = 3_600_000
"""A log is deleted this long after it was created or renewed."""
ENTRIES_A_READ = 1000
"""A long log is handed over in parts, so that other races' moves are answered in between."""


class StoreUnavailableError(Exception):
    pass


class Follower(Protocol):
    def take(self, time: int, data: bytes) -> None:
        """The log's next entry, once it is safely kept, with the store's time in milliseconds."""

    def lose(self) -> None:
        """A fault means that no more entries will come. Those not yet taken may still be stored."""


class Store(Protocol):
    """Its coroutines raise StoreUnavailableError while what they need cannot be reached."""

    kept_ms: int

    @property
    def available(self) -> bool:
        """Whether new logs can be started. Some of a cluster's logs may be out of reach."""

    def running(self) -> AbstractAsyncContextManager[None]:
        """Work within this context, recover from faults, and write what is pending at its end."""

    async def create(self, code: str, data: bytes) -> bool:
        """Start a log with this entry. False if another code must be tried, as when it is taken."""

    async def follow(self, code: str, follower: Follower) -> bool:
        """Hand over the entries so far, and from then on each new one. False if there is no log.

        A log has at most one follower in each store object.
        """

    def unfollow(self, code: str) -> None: ...

    def append(self, code: str, data: bytes) -> None:
        """Add an entry to a log that is followed. It counts once the follower has taken it."""

    async def renew(self, code: str) -> None:
        """Keep a log for as long again as a new one."""

    async def pair(self, seeker: Seeker) -> str | None:
        """Take the code of the nearest other player in the queue, or else leave this one there.

        None if it is left while others wait beyond reach, so that the seeker must ask again.
        """
