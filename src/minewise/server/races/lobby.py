"""Opening races, and finding the room for a code."""

from asyncio import shield
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import SystemRandom

from minewise.race import Opponent, Timing, deal
from minewise.race.log import Open, encode
from minewise.server.races.codes import new_code
from minewise.server.races.room import Listener, Room
from minewise.server.workers.pool import Pool
from minewise.store import Store


class Lobby:
    def __init__(self, store: Store, timing: Timing, pool: Pool) -> None:
        self.store, self.timing = store, timing
        self.rooms: dict[str, Room] = {}
        self._pool = pool

    async def open(self, opponent: Opponent, reserved: tuple[str, ...] = ()) -> str:
        """Start the log of a new race, and return its code."""
        if opponent.is_computer:
            opening = await self._pool.run(_deal_secretly, opponent, self.timing, reserved)
        else:
            opening = _deal_secretly(opponent, self.timing, reserved)
        while not await self.store.create(code := new_code(), encode(opening)):
            pass
        return code

    @asynccontextmanager
    async def room_for(self, code: str, listener: Listener) -> AsyncIterator[Room]:
        """The room, with its log read. It has no race if there is no such log."""
        room = self.rooms.get(code)
        if room is None:
            room = self.rooms[code] = Room(code, self.store, self._forget)
        room.listeners.append(listener)
        try:
            await shield(room.loading)
            yield room
        finally:
            room.listeners.remove(listener)
            if room.loading.done():
                room.close_if_idle()
            else:
                room.loading.add_done_callback(lambda _: room.close_if_idle())

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]


def _deal_secretly(opponent: Opponent, timing: Timing, reserved: tuple[str, ...]) -> Open:
    return deal(opponent, timing, SystemRandom(), reserved)
