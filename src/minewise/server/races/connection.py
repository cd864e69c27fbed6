"""One socket in one race: commands go to the log, and news comes back from the fold."""

import asyncio
from collections import deque
from time import monotonic

from msgspec.structs import replace
from starlette.websockets import WebSocket, WebSocketDisconnect

from minewise.race import Member, Race, Refusal, Role, log
from minewise.race.admission import why_no_seat, why_refused
from minewise.server.limits import LimitError, TokenBucket
from minewise.server.monitoring.metrics import Metrics
from minewise.server.names import racing_name
from minewise.server.races import messages
from minewise.server.races.causes import cause_of_leaving, cause_of_refusal
from minewise.server.races.dealer import Dealer
from minewise.server.races.host_queue import HostQueue
from minewise.server.races.messages import Cause, GoodbyeError
from minewise.server.races.protocol import SocketProtocol
from minewise.server.races.runner import Runner

_PING = messages.write(messages.Ping())
_SERVER_RESTARTING = 1012
# Above five minutes of moves at the highest rate allowed. A room counts anew in each round.
_COMMANDS_PER_SEAT = 12_000
# Past this a selection is logged only as a sign of life, so that pointing never costs a seat.
_COMMANDS_WITH_SELECTIONS = _COMMANDS_PER_SEAT // 2


class Connection:
    def __init__(
        self,
        socket: WebSocket,
        protocol: SocketProtocol,
        join: log.Join,
        dealer: Dealer,
        metrics: Metrics,
    ) -> None:
        self.link = join.link
        self._socket, self._protocol, self._join = socket, protocol, join
        self._dealer, self._metrics = dealer, metrics
        self._member: Member | None = None
        self._goodbye: Cause | None = None
        self._refusal: str | None = None
        self._changed = asyncio.Event()
        self._others_changed = self._ping_due = self._pinged = self._asked_for_rematch = False
        self._heard_at = self._told_at = 0.0
        self._arrivals: deque[float] = deque()
        self._host_queue: HostQueue | None = None

    @property
    def is_watching(self) -> bool:
        return self._member is not None and not self._member.seated

    @property
    def was_admitted(self) -> bool:
        return self._member is not None

    def on_own_command(self, race: Race, command: log.Command) -> None:
        if self._goodbye:
            return
        if isinstance(command, log.Play) and self._arrivals:
            self._metrics.answer_seconds.observe(monotonic() - self._arrivals.popleft())
        elif isinstance(command, log.Rematch):
            self._asked_for_rematch = False
        elif isinstance(command, log.HostCommand) and self._host_queue:
            self._host_queue.on_taken()
        if member := race.member_of(self.link):
            self._member = member
        else:
            self._goodbye = cause_of_leaving(race, self._join, self._member, command)
        if self._goodbye or not isinstance(command, log.Beat):
            self._changed.set()

    def on_change(self, race: Race) -> None:
        if self._member and not self._goodbye and not race.member_of(self.link):
            self._goodbye = cause_of_leaving(race, self._join, self._member)
        self._others_changed = True
        self._changed.set()

    def lose(self) -> None:
        self._goodbye = Cause.UNAVAILABLE
        self._changed.set()

    async def play(self, runner: Runner) -> None:
        """Come in and relay messages, until GoodbyeError or WebSocketDisconnect is raised."""
        if runner.lost or not (race := runner.race):
            raise GoodbyeError(Cause.UNAVAILABLE if runner.lost else Cause.UNKNOWN)
        # Checked first, so that a refused player adds nothing to the log.
        if refusal := why_refused(race, self._join):
            raise GoodbyeError(cause_of_refusal(race, self._join, refusal))
        _check_command_limit(race.presence.by_player.get(self._join.player))
        runner.append(self._join)
        # Nothing was read while the race was dealt or loaded, so that time is not silence.
        self._heard_at = self._told_at = monotonic()
        jobs = (
            self._receive_messages(runner, race),
            self._send_news(runner, race),
            self._ping_when_quiet(race.timing.lease),
        )
        tasks = list(map(asyncio.create_task, jobs))
        try:
            await asyncio.gather(*tasks)
        except WebSocketDisconnect as ending:
            # A player whose server stops comes back through another, and has not left.
            if ending.code != _SERVER_RESTARTING:
                runner.append(log.Leave(self.link))
            raise
        finally:
            # A task kept here would form a cycle with its error, and keep the race in memory.
            while tasks:
                tasks.pop().cancel()
            if self._host_queue:
                self._host_queue.cancel()
                self._host_queue = None

    async def _receive_messages(self, runner: Runner, race: Race) -> None:
        bucket = TokenBucket(per_second=30, burst=60)
        while True:
            message = await receive(self._socket, self._protocol)
            self._heard_at, self._pinged = monotonic(), False
            if not bucket.spend():
                raise GoodbyeError(Cause.TOO_FAST)
            # `_send_news` cannot say goodbye while a client that does not read blocks it.
            if self._goodbye:
                raise GoodbyeError(self._goodbye)
            _check_command_limit(self._member)
            if isinstance(message, messages.Move) and not self.is_watching:
                runner.append(self._play_command(message, race))
            elif isinstance(message, messages.HostMessage):
                self._queue_host_message(message, runner, race)
            elif isinstance(message, messages.Rematch):
                await self._ask_for_rematch(runner, race)
            elif command := self._command(message, runner, race):
                runner.append(command)

    def _play_command(self, move: messages.Move, race: Race) -> log.Play:
        _check_cell(race, move.cell, move.round)
        self._arrivals.append(self._heard_at)
        return log.Play(
            self.link, move.number, move.action, move.cell, move.made_at, move.round, move.flags
        )

    def _command(
        self, message: messages.Incoming, runner: Runner, race: Race
    ) -> log.Command | None:
        link = self.link
        if isinstance(message, messages.Hello):
            raise GoodbyeError(Cause.MALFORMED, "A socket says hello only once.")
        if isinstance(message, messages.Sit):
            name = racing_name(message.name)
            if not (self.is_watching and why_no_seat(race, self._join.player)):
                return replace(self._join, name=name, role=Role.GUEST, resuming=False)
        member = self._member
        if member and not member.seated:
            if isinstance(message, messages.Move):
                self._refuse("You are watching, so you cannot make a move.")
            # All that a watcher adds to the log is a rare sign of life.
            return log.Beat(link) if runner.now - member.seen > race.timing.absence / 3 else None
        match message:
            case messages.Select(cell) if race.rules.shared:
                spent = member and member.commands > _COMMANDS_WITH_SELECTIONS
                if member and spent and runner.now - member.seen < race.timing.lease / 3:
                    return None
                return log.Select(link, cell)
            case messages.Resign(of_round):
                return log.Resign(link, of_round)
            case messages.Quit():
                return log.Quit(link)
            case messages.SitOut(out):
                return log.SitOut(link, out)
        return log.Beat(link)

    def _queue_host_message(
        self, message: messages.HostMessage, runner: Runner, race: Race
    ) -> None:
        if not self._host_queue:
            deal = self._dealer.deal_round
            self._host_queue = HostQueue(race, self.link, runner.append, deal, self._refuse)
        self._host_queue.add(message)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._changed.set()

    async def _ask_for_rematch(self, runner: Runner, race: Race) -> None:
        member = race.seated(self._join.player)
        if member and race.may_ask_for_rematch(member) and not self._asked_for_rematch:
            self._asked_for_rematch = True
            runner.append(log.Rematch(self.link, await self._dealer.open_rematch(race)))

    async def _send_news(self, runner: Runner, race: Race) -> None:
        """Only the latest state is sent, so nothing piles up for a client that does not read."""
        while True:
            await self._changed.wait()
            self._changed.clear()
            if self._goodbye:
                raise GoodbyeError(self._goodbye)
            if not (member := self._member):
                continue
            if race.closed and not race.round:
                raise GoodbyeError(cause_of_refusal(race, self._join, Refusal(race.phase)))
            closed, of_others, self._others_changed = race.closed, self._others_changed, False
            texts = self._protocol.news(runner, race, member, of_others)
            if self._refusal:
                texts.append(messages.write(messages.Refused(self._refusal)))
                self._refusal = None
            for text in texts:
                await self._socket.send_text(text)
            if texts:
                self._told_at = monotonic()
            if closed:
                raise GoodbyeError(Cause.ENDED if race.rules.hosted else Cause.CLOSED)
            if self._ping_due or not (member.ready or self._pinged or race.round):
                self._ping_due, self._pinged, self._told_at = False, True, monotonic()
                await self._socket.send_text(_PING)

    async def _ping_when_quiet(self, lease_ms: int) -> None:
        """Ask a quiet player for a sign of life. A hidden page's own timers run too slowly.

        One who talks and is told nothing is pinged too, or their page would give up the link.
        """
        lease = lease_ms / 1000
        while (quiet := monotonic() - self._heard_at) < lease:
            if max(quiet, monotonic() - self._told_at) >= lease / 3:
                self._ping_due = True
                self._changed.set()
            await asyncio.sleep(lease / 3 - quiet % (lease / 3) + 0.002)
        raise GoodbyeError(Cause.SILENT)


async def receive(socket: WebSocket, protocol: SocketProtocol) -> messages.Incoming:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    return protocol.read(event.get("text"))


def _check_cell(race: Race, cell: int, of_round: int) -> None:
    """A late move of an earlier round may be for another size. The fold ignores it."""
    latest = race.round
    area = (latest.size if latest else race.rules.size).area
    if cell >= area and not (latest and of_round < latest.number):
        raise GoodbyeError(Cause.MALFORMED, f"A move's cell must be from 0 to {area - 1}.")


def _check_command_limit(member: Member | None) -> None:
    """Counted for each member, so that one who floods the log cannot spoil the others' race."""
    if member and member.commands >= _COMMANDS_PER_SEAT:
        raise LimitError(
            f"You have reached the limit of {_COMMANDS_PER_SEAT:,} commands in a race."
        )
