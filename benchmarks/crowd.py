"""Thousands of players on real sockets, cheap enough to share a machine with the server."""

import asyncio
import secrets
from random import Random
from time import perf_counter

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedOK

from minewise.race.log import SIZE
from minewise.rules import Field
from minewise.server.races.messages import SOCKET_PATH
from tests.race_server.racer import after_move

_ARRIVING_AT_ONCE = 20
# Counted and not decoded: one process stands in for every player's device.
_FOR_THE_WHOLE_ROOM = tuple(f'{{"type":"{kind}"' for kind in ("standings", "roster", "table"))


class Player:
    """It times each move from when it was due, so that a stall cannot hide the moves behind it.

    `lateness` is the part of each wait that passed before the move was even sent.
    """

    def __init__(self):
        self.moves, self.waits, self.view = [], [], None
        self.bytes_received, self.lateness = 0, []
        self._due = []
        self._news = asyncio.Event()

    async def connect(self, port, number):
        # A classroom behind each address, as a proxy would report it.
        self._link = await connect(
            f"ws://127.0.0.1:{port}{SOCKET_PATH}",
            additional_headers={"x-forwarded-for": f"192.0.2.{number // 100}"},
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=60,
        )
        self._reading = asyncio.create_task(self._read())

    async def send(self, **message):
        await self._link.send(msgspec.json.encode(message), text=True)

    async def hello(self, **wish):
        await self.send(type="hello", token=secrets.token_hex(16), role="player", **wish)
        await self.until(lambda: self.view)

    async def until(self, condition):
        while not condition():
            assert not self._reading.done(), f"The socket closed: {self._reading.exception()}"
            self._news.clear()
            await self._news.wait()

    async def play(self, first_at, pause):
        """With no pause, each move follows the answer to the one before."""
        for made, (action, cell) in enumerate(self.moves):
            due = first_at + made * pause if pause else perf_counter()
            if pause:
                await asyncio.sleep(due - perf_counter())
            self._due.append(due)
            self.lateness.append(perf_counter() - due)
            await self.send(type="move", number=made + 1, action=action, cell=cell)
            if not pause:
                await self.until(lambda: len(self.waits) == len(self._due))
        await self.until(lambda: len(self.waits) == len(self.moves))

    async def leave(self):
        await self._link.close()
        await self._reading

    async def _read(self):
        try:
            async for text in self._link:
                self.bytes_received += len(text)
                if text.startswith(_FOR_THE_WHOLE_ROOM):
                    continue
                message = msgspec.json.decode(text)
                match message["type"]:
                    case "update":
                        self.view = message["view"]
                        self._answered(self.view["you"]["acked"])
                    case "moved":
                        self.view = after_move(self.view, message)
                        self._answered(self.view["you"]["acked"])
                    case "move":
                        self._answered(message["number"])
                    case "ping":
                        await self.send(type="pong")
                    case _:
                        raise RuntimeError(message)
                self._news.set()
        except ConnectionClosedOK:
            pass
        finally:
            self._news.set()

    def _answered(self, number):
        now = perf_counter()
        self.waits += [now - due for due in self._due[len(self.waits) : number]]


def plan(layout, start, count, chance):
    """Reveals and flags in turn, as in a real game, and the field that they must leave."""
    field, moves = Field(SIZE, layout), []
    field.reveal(start)
    mines = sorted(layout.mines)
    lone = [at for at, face in enumerate(layout.faces) if 0 < face <= 8]
    chance.shuffle(lone)
    turn = chance.randrange(2)
    while len(moves) < count:
        covered = [at for at in lone if field.cells[at] == 9]
        if len(moves) % 2 == turn and len(covered) > 1:
            field.reveal(SIZE.cell(covered[0]))
            moves.append(("reveal", covered[0]))
        else:
            cell = chance.choice(mines)
            planted = field.state(cell) == 9
            field.set_flag(cell, planted)
            moves.append(("flag" if planted else "unflag", SIZE.index(cell)))
    return moves, "".join(f"{state:x}" for state in field.cells)


async def racers(host, races, moves):
    """Players in races that have begun, each with its `moves` and the `cells` it must end with."""
    players, door = [Player() for _ in range(2 * races)], asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def meet(number):
        pair = first, second = players[number : number + 2]
        async with door:
            for player in pair:
                await player.connect(host.port, number)
            await first.hello(opponent="friend")
            await second.hello(code=first.view["code"])
            layout, start = host.layout(first.view["code"]), host.start_cell(first.view["code"])
        for seat, player in enumerate(pair):
            player.moves, player.cells = plan(layout, start, moves, Random(number + seat))
            await player.until(lambda player=player: player.view["phase"] == "racing")

    await asyncio.gather(*map(meet, range(0, len(players), 2)))
    return players


async def room_players(host, rooms, seats, moves):
    """As `racers`, in rooms whose first round has begun."""
    players = [Player() for _ in range(rooms * seats)]
    groups = [players[at : at + seats] for at in range(0, len(players), seats)]

    async def enter(player, number, **wish):
        await player.connect(host.port, number)
        await player.hello(name=f"Pupil {number}", **wish)

    for at, (first, *others) in zip(range(0, len(players), seats), groups, strict=True):
        await enter(first, at, opponent="room")
        code = first.view["code"]
        await asyncio.gather(*(enter(each, n, code=code) for n, each in enumerate(others, at + 1)))
    for first, *_ in groups:
        await first.send(type="start")
    for number, group in enumerate(groups):
        for player in group:
            await player.until(lambda player=player: player.view["phase"] == "racing")
        code, chance = group[0].view["code"], Random(number)
        layout, start = host.layout(code), host.start_cell(code)
        for player in group:
            player.moves, player.cells = plan(layout, start, moves, chance)
    return players


async def echoers(port, count, moves):
    players = [Player() for _ in range(count)]
    for number, player in enumerate(players):
        await player.connect(port, number)
        player.moves = [("reveal", 70)] * moves
    return players


async def play(players, pause):
    """Make all the moves, spread evenly over time, and give the seconds that each one waited."""
    begin = perf_counter() + 0.2
    starts = [begin + pause * number / len(players) for number in range(len(players))]
    Random(0).shuffle(starts)
    await asyncio.gather(*(p.play(at, pause) for p, at in zip(players, starts, strict=True)))
    return [wait for player in players for wait in player.waits]
