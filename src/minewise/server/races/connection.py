"""One socket in one race: commands go to the log, and views come back from the fold."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import monotonic

from starlette.websockets import WebSocket, WebSocketDisconnect

from minewise.race import Opponent, Phase, Race, Refusal, View, log, view_of
from minewise.race.seat import Seat
from minewise.server.limits import LimitError, TokenBucket
from minewise.server.monitoring.metrics import Metrics
from minewise.server.races import messages
from minewise.server.races.messages import Cause, GoodbyeError
from minewise.server.races.room import Room

_PING = messages.write(messages.Ping())
_SERVER_RESTARTING = 1012
# Above five minutes of moves at the highest rate allowed, and every ping's answer in an hour.
_COMMANDS_PER_SEAT = 12_000

OpenRace = Callable[[Opponent, tuple[str, ...]], Awaitable[str]]


class Connection:
    def __init__(
        self, socket: WebSocket, join: log.Join, open_race: OpenRace, metrics: Metrics
    ) -> None:
        self._socket, self._join = socket, join
        self._open_race, self._metrics = open_race, metrics
        self._seat: Seat | None = None
        self._goodbye: Cause | None = None
        self._sent: View | None = None
        self._changed = asyncio.Event()
        self._ping_due = self._pinged = self._asked_for_rematch = False
        self._heard_at = monotonic()
        self._arrivals: deque[float] = deque()

    def on_command(self, race: Race, command: log.Command) -> None:
        if self._goodbye:
            return
        seat = race.seat_of(self._join.link)
        if seat:
            self._seat = seat
            if isinstance(command, log.Play) and command.link == seat.link and self._arrivals:
                self._metrics.answer_seconds.observe(monotonic() - self._arrivals.popleft())
            elif isinstance(command, log.Rematch) and command.link == seat.link:
                self._asked_for_rematch = False
        elif command == log.Resign(self._join.link) and race.phase == Phase.WAITING:
            self._goodbye = Cause.CANCELLED
        elif self._seat:
            # A hello can come late from a socket that this same tab has given up: try again.
            same_tab = self._join.tab and self._seat.tab == self._join.tab
            self._goodbye = Cause.SILENT if same_tab else Cause.REPLACED
        elif command == self._join:
            self._goodbye = _cause(race, race.refusal(self._join) or Refusal.FULL, self._join)
        self._changed.set()

    def lose(self) -> None:
        self._goodbye = Cause.UNAVAILABLE
        self._changed.set()

    @property
    def was_seated(self) -> bool:
        return self._seat is not None

    async def play(self, room: Room) -> None:
        """Take a seat and relay messages, until GoodbyeError or WebSocketDisconnect is raised."""
        if room.lost or not (race := room.race):
            raise GoodbyeError(Cause.UNAVAILABLE if room.lost else Cause.UNKNOWN)
        # Checked first, so that a refused player adds nothing to the log.
        if refusal := race.refusal(self._join):
            raise GoodbyeError(_cause(race, refusal, self._join))
        _check_command_limit(race.seat_held_by(self._join.player))
        room.append(self._join)
        jobs = (
            self._receive_commands(room, race),
            self._send_updates(room, race),
            self._ping_when_quiet(race.timing.lease),
        )
        tasks = list(map(asyncio.create_task, jobs))
        try:
            await asyncio.gather(*tasks)
        except WebSocketDisconnect as ending:
            # A player whose server stops comes back through another, and has not left.
            if ending.code != _SERVER_RESTARTING:
                room.append(log.Leave(self._join.link))
            raise
        finally:
            # A task kept here would form a cycle with its error, and keep the race in memory.
            while tasks:
                tasks.pop().cancel()

    async def _receive_commands(self, room: Room, race: Race) -> None:
        link, bucket = self._join.link, TokenBucket(per_second=30, burst=60)
        while True:
            message = await receive(self._socket)
            self._heard_at, self._pinged = monotonic(), False
            if not bucket.spend():
                raise GoodbyeError(Cause.TOO_FAST)
            # `_send_updates` cannot say goodbye while a client that does not read blocks it.
            if self._goodbye:
                raise GoodbyeError(self._goodbye)
            _check_command_limit(self._seat)
            match message:
                case messages.Move(number, action, cell, made_at):
                    self._arrivals.append(self._heard_at)
                    room.append(log.Play(link, number, action, cell, made_at))
                case messages.Pong():
                    room.append(log.Beat(link))
                case messages.Resign():
                    room.append(log.Resign(link))
                case messages.Rematch():
                    await self._ask_for_rematch(room, race)
                case _:
                    raise GoodbyeError(Cause.MALFORMED, "A socket says hello only once.")

    async def _ask_for_rematch(self, room: Room, race: Race) -> None:
        seat = race.seat_held_by(self._join.player)
        if seat and race.may_ask_for_rematch(seat) and not self._asked_for_rematch:
            self._asked_for_rematch = True
            players = tuple(each.player for each in race.seats if each.player)
            code = await self._open_race(race.opening.opponent, players)
            room.append(log.Rematch(self._join.link, code))

    async def _send_updates(self, room: Room, race: Race) -> None:
        """Only the latest view is sent, so nothing piles up for a client that does not read."""
        while True:
            await self._changed.wait()
            self._changed.clear()
            if self._goodbye:
                raise GoodbyeError(self._goodbye)
            if not (seat := self._seat):
                continue
            if race.phase in (Phase.CANCELLED, Phase.LAPSED):
                raise GoodbyeError(_cause(race, Refusal(race.phase), self._join))
            view, closed = view_of(race, seat, room.code), race.closed
            if view != self._sent:
                self._sent = view
                update = messages.Update(room.now, race.timing.lease, race.timing.absence, view)
                await self._socket.send_text(messages.write(update))
            if closed:
                raise GoodbyeError(Cause.CLOSED)
            if self._ping_due or not (seat.ready or self._pinged or race.starts_at):
                self._ping_due, self._pinged = False, True
                await self._socket.send_text(_PING)

    async def _ping_when_quiet(self, lease_ms: int) -> None:
        """Ask a quiet player for a sign of life. A hidden page's own timers run too slowly."""
        lease = lease_ms / 1000
        while (quiet := monotonic() - self._heard_at) < lease:
            if quiet >= lease / 3:
                self._ping_due = True
                self._changed.set()
            await asyncio.sleep(lease / 3 - quiet % (lease / 3) + 0.002)
        raise GoodbyeError(Cause.SILENT)


async def receive(socket: WebSocket) -> messages.Incoming:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    return messages.read(event.get("text"))


def _check_command_limit(seat: Seat | None) -> None:
    """Counted for each seat, so that one who floods the log cannot spoil the rival's race."""
    if seat and seat.commands >= _COMMANDS_PER_SEAT:
        raise LimitError(
            f"You have reached the limit of {_COMMANDS_PER_SEAT:,} commands in a race."
        )


def _cause(race: Race, refusal: Refusal, join: log.Join) -> Cause:
    """A queued player whose race falls through is told to queue again, unless they cancelled."""
    if race.is_queued and race.starts_at is None and refusal != Refusal.REPLACED:
        seat = race.seat_held_by(join.player)
        if seat and seat is not race.cancelled_by:
            return Cause.REQUEUE
    return Cause(refusal)
