"""Doing many small writes as few large ones."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")

# A write costs far more than an item in it. A lone item still goes at once.
_PAUSE_SECONDS = 0.008


class Batches(Generic[Item]):
    def __init__(self, write: Callable[[list[Item]], Awaitable[None]]) -> None:
        self._write = write
        self._items: list[Item] = []
        self._waiting = asyncio.Event()
        self._written = asyncio.Event()
        self._written.set()

    def add(self, item: Item) -> None:
        if not self._items:
            self._waiting.set()
            self._written.clear()
        self._items.append(item)

    async def run(self) -> None:
        while True:
            await self._waiting.wait()
            self._waiting.clear()
            batch, self._items = self._items, []
            await self._write(batch)
            if not self._items:
                self._written.set()
            await asyncio.sleep(_PAUSE_SECONDS)

    async def written(self) -> None:
        await self._written.wait()

    @property
    def is_busy(self) -> bool:
        return not self._written.is_set()

    def discard(self) -> list[Item]:
        """Returns the items that were waiting."""
        discarded, self._items = self._items, []
        self._written.set()
        return discarded
