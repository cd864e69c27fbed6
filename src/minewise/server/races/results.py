"""Tells a player how a race that they left has ended, without bringing them back to it."""

import asyncio

from msgspec import Struct
from starlette.requests import Request

from minewise.race import Race, View, view_of
from minewise.race.log import Command, Leave, Resign, Tick
from minewise.server.races.codes import read_code
from minewise.server.races.lobby import Lobby
from minewise.server.races.players import player_id
from minewise.server.races.room import Room
from minewise.store import StoreUnavailableError

RESULT_PATH = "/api/race/{code}/result"


class Answer(Struct, frozen=True):
    known: bool
    """False if the log is gone, and to all but its players, so that this is no way to try codes."""
    view: View | None = None
    """The player's last view, once it has a result."""


class _TickListener:
    def __init__(self) -> None:
        self.ticked = asyncio.Event()

    def on_command(self, race: Race, command: Command) -> None:
        if isinstance(command, Tick):
            self.ticked.set()

    def lose(self) -> None:
        self.ticked.set()

    async def catch_up(self, room: Room) -> None:
        """Wait until all that was appended, and all that has fallen due, is in the fold."""
        self.ticked.clear()
        room.append(Tick())
        await self.ticked.wait()


async def result(request: Request, lobby: Lobby) -> Answer:
    """With `?resign`, a player who is away gives the race up first."""
    if not (code := read_code(request.path_params["code"])):
        return Answer(known=False)
    player, listener = player_id(request.headers.get("x-race-token", "")), _TickListener()
    try:
        async with lobby.room_for(code, listener) as room:
            if room.lost:
                return Answer(known=True)
            if not (race := room.race) or not (seat := race.seat_held_by(player)):
                return Answer(known=False)
            if race.is_under_way and not room.is_running_a_race:
                await listener.catch_up(room)
            # Any command from this seat would win a race whose rival is already overdue.
            away = not seat.connected and not race.rival_of(seat).overdue
            if "resign" in request.query_params and away and room.is_running_a_race:
                assert seat.link is not None
                room.append(Resign(seat.link))
                room.append(Leave(seat.link))
                await listener.catch_up(room)
            return Answer(True, view_of(race, seat, code) if race.decision else None)
    except StoreUnavailableError:
        return Answer(known=True)
