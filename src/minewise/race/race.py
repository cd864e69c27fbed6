"""The fold: a race's state follows from its log alone, on any server and at any later time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from operator import itemgetter

from minewise.race.log import (
    SIZE,
    Action,
    Beat,
    Command,
    Join,
    Leave,
    Open,
    Opponent,
    Play,
    Rematch,
    Resign,
    Tick,
)
from minewise.race.seat import Seat
from minewise.rules import Layout

NEVER = 1 << 62
# A move that takes longer than this to reach the log was made during a drop.
_DELAYED_MS = 1000


class Phase(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RACING = "racing"
    OVER = "over"
    CANCELLED = "cancelled"
    """A player called it off before it began."""
    LAPSED = "lapsed"
    """It did not begin in time."""


class Reason(StrEnum):
    CLEARED = "cleared"
    LIVES = "lives"
    TIME = "time"
    RESIGNED = "resigned"
    ABSENT = "absent"
    OUTAGE = "outage"
    """No server ran the race for as long as a player may be away."""


class Refusal(StrEnum):
    FULL = "full"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    REPLACED = "replaced"


@dataclass(frozen=True)
class Decision:
    winner: Seat | None
    reason: Reason
    at: int


class Race:
    def __init__(self, opening: Open, now: int) -> None:
        self.opening = opening
        self.timing = opening.timing
        self.opened_at = self.now = now
        self.layout = Layout(SIZE, frozenset(map(SIZE.cell, opening.mines)))
        start = SIZE.cell(opening.start)
        self.seats = tuple(Seat(self.layout, start, self.timing.freeze) for _ in range(2))
        self.phase = Phase.WAITING
        self.starts_at: int | None = None
        self.decision: Decision | None = None
        self.cancelled_by: Seat | None = None
        self.rematch_code: str | None = None
        self.closed = False
        """Nothing more can happen, not even a rematch."""
        self._script = list(reversed(opening.script))
        if opening.opponent.is_computer:
            computer = self.seats[1]
            computer.is_computer = computer.connected = True
            computer.ready = computer.wants_rematch = True
        self.deadline = self._next_due()[0]
        """Nothing happens by itself before this time. It may be early, but never late."""

    @property
    def is_queued(self) -> bool:
        return self.opening.opponent == Opponent.RANDOM and not self.opening.reserved

    @property
    def is_invitation(self) -> bool:
        return self.opening.opponent == Opponent.FRIEND and not self.opening.reserved

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.COUNTDOWN, Phase.RACING)

    @property
    def next_tick(self) -> int:
        """When a server must append a tick, unless another entry comes first."""
        pulse = self.now + self.timing.pulse if self.is_under_way else NEVER
        return min(self.deadline, pulse)

    def rival_of(self, seat: Seat) -> Seat:
        return self.seats[seat is self.seats[0]]

    def seat_of(self, link: int) -> Seat | None:
        first, second = self.seats
        return first if first.link == link else second if second.link == link else None

    def seat_held_by(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def refusal(self, join: Join) -> Refusal | None:
        """Why this player cannot take a seat now, or None if they can."""
        if self.phase in (Phase.CANCELLED, Phase.LAPSED):
            return Refusal(self.phase)
        if seat := self.seat_held_by(join.player):
            return Refusal.REPLACED if join.resuming and seat.tab != join.tab else None
        if self.phase == Phase.OVER:
            return Refusal.FINISHED
        invited = join.player in (self.opening.reserved or [join.player])
        return None if invited and not all(seat.is_taken for seat in self.seats) else Refusal.FULL

    def may_ask_for_rematch(self, seat: Seat) -> bool:
        return bool(self.decision) and not self.closed and not seat.wants_rematch

    def apply(self, time: int, command: Command) -> None:
        """Apply the log's next entry, after every deadline up to its time."""
        phase = self.phase
        # Logs of version 1 had no pulse, so a gap in them tells nothing.
        if time - self.now > 2 * self.timing.pulse and self.opening.version > 1:
            self._excuse_outage(time - self.now)
        if time >= self.deadline:
            self._pass_time(time)
        self.now = max(self.now, time)
        if isinstance(command, Join):
            self._join(command)
        elif not isinstance(command, Tick) and (seat := self.seat_of(command.link)):
            # A move or beat from a connected player can only make deadlines later.
            routine = seat.connected and isinstance(command, Play | Beat)
            seat.commands += 1
            # Leaving or resigning must not count as the sign of life that starts the countdown.
            if self.starts_at is not None or not isinstance(command, Leave | Resign):
                self._note_presence(seat)
            self._execute(seat, command)
            if routine and self.phase == phase and not seat.waiting:
                return
        self.update_deadline()

    def update_deadline(self) -> None:
        """Make the deadline exact."""
        self.deadline = self._next_due()[0]

    def _excuse_outage(self, length: int) -> None:
        """Time in which no server ran the race is not counted against its players."""
        if not self.is_under_way:
            return
        if length >= self.timing.absence:
            self._decide(None, Reason.OUTAGE)
        for seat in self.seats:
            seat.back_by += length

    def _join(self, join: Join) -> None:
        if self.refusal(join):
            return
        returning = self.seat_held_by(join.player)
        seat = returning or self.seats[self.seats[0].is_taken]
        seat.player, seat.link, seat.tab, seat.name = join.player, join.link, join.tab, join.name
        seat.commands += 1
        if returning and self.is_queued and self.starts_at is None and self.opening.version > 1:
            # Whatever cut them off may have lost their place in the queue, so they take a new one.
            self._call_off(Phase.LAPSED)
            return
        # The rival may have dropped unnoticed while waiting, so they must answer one more ping.
        rival = self.rival_of(seat)
        rival.ready = rival.is_computer
        self._note_presence(seat)

    def _note_presence(self, seat: Seat) -> None:
        seat.seen, seat.connected, seat.ready = self.now, True, True
        seat.back_by = self.now + self.timing.absence
        rival = self.rival_of(seat)
        if self.phase == Phase.WAITING and rival.ready:
            self.phase, self.starts_at = Phase.COUNTDOWN, self.now + self.timing.countdown
        elif (seat.overdue or rival.overdue) and not self.decision:
            self._decide(rival if seat.overdue else seat, Reason.ABSENT)

    def _execute(self, seat: Seat, command: Command) -> None:
        match command:
            case Play() if command.number == seat.acked + 1:
                seat.acked += 1
                self._play(seat, command)
            case Leave():
                self._disconnect(seat)
            case Resign() if self.phase == Phase.WAITING:
                self._cancel(seat)
            case Resign() if self.is_under_way:
                self._decide(self.rival_of(seat), Reason.RESIGNED)
            case Rematch() if self.may_ask_for_rematch(seat):
                # Use the later code: the earlier race may have lapsed while the offer stood.
                seat.wants_rematch, self.rematch_code = True, command.code

    def _cancel(self, seat: Seat) -> None:
        """An invitation is its maker's to end. One who was invited only gives up the seat."""
        if self.is_invitation and seat is self.seats[1]:
            seat.vacate()
        else:
            self.cancelled_by = seat
            self._call_off(Phase.CANCELLED)

    def _play(self, seat: Seat, move: Play) -> None:
        if self.decision:
            seat.unplayed += 1
        elif self.phase == Phase.RACING:
            delayed = move.made_at is not None and self.now - move.made_at > _DELAYED_MS
            seat.receive(self._elapsed, move.action, move.cell, delayed)
            self._end_if_finished(seat)

    def _play_waiting_move(self, seat: Seat) -> None:
        action, cell = seat.waiting.popleft()
        seat.play(self._elapsed, action, SIZE.cell(cell))
        self._end_if_finished(seat)

    @property
    def _elapsed(self) -> int:
        return self.now - (self.starts_at or 0)

    def _end_if_finished(self, seat: Seat) -> None:
        if not seat.lives:
            self._decide(self.rival_of(seat), Reason.LIVES)
        elif not seat.field.safe_left:
            self._decide(seat, Reason.CLEARED)

    def _pass_time(self, until: int) -> None:
        while (due := self._next_due())[0] <= until:
            self.now = max(self.now, due[0])
            due[1]()
        self.deadline = due[0]

    def _next_due(self) -> tuple[int, Callable[[], None]]:
        return min(self._pending(), key=itemgetter(0), default=(NEVER, self._close))

    def _pending(self) -> Iterator[tuple[int, Callable[[], None]]]:
        """What will happen by itself, and when. Of two at one time, the first named goes first."""
        if self.closed:
            return
        timing = self.timing
        people = [seat for seat in self.seats if seat.player]
        for seat in people:
            if seat.connected:
                yield seat.seen + timing.lease, partial(self._disconnect, seat)
        if self.decision:
            yield self.decision.at + timing.afterwards, self._close
        elif self.starts_at is None:
            patience = timing.invitation if self.is_invitation else timing.absence
            wait = timing.queue if self.is_queued else patience
            yield self.opened_at + wait, partial(self._call_off, Phase.LAPSED)
        else:
            if self.phase == Phase.COUNTDOWN:
                yield self.starts_at, self._begin
            yield self.starts_at + timing.limit, self._time_up
            for seat in people:
                if seat.waiting:
                    yield self.starts_at + seat.thaws_at, partial(self._play_waiting_move, seat)
                if not seat.overdue:
                    yield seat.back_by, partial(self._mark_overdue, seat)
            if self._script:
                yield self.starts_at + self._script[-1][0], self._let_computer_move

    def _begin(self) -> None:
        self.phase = Phase.RACING

    def _let_computer_move(self) -> None:
        computer = self.seats[1]
        computer.play(self._elapsed, Action.REVEAL, SIZE.cell(self._script.pop()[1]))
        self._end_if_finished(computer)

    def _disconnect(self, seat: Seat) -> None:
        seat.connected = seat.ready = False
        # Once both have asked, they leave this race for the next.
        seat.wants_rematch &= self.rival_of(seat).wants_rematch
        if self.phase == Phase.WAITING and self.is_queued:
            self._call_off(Phase.LAPSED)

    def _mark_overdue(self, seat: Seat) -> None:
        """A rival who is away as well keeps the rest of their own time to come back and win."""
        seat.overdue = True
        rival = self.rival_of(seat)
        if rival.connected or rival.overdue:
            self._decide(rival if rival.connected else None, Reason.ABSENT)

    def _time_up(self) -> None:
        behind, ahead = sorted(self.seats, key=lambda seat: seat.opened)
        if behind.overdue or ahead.overdue:
            self._decide(None, Reason.ABSENT)
        else:
            self._decide(ahead if ahead.opened > behind.opened else None, Reason.TIME)

    def _decide(self, winner: Seat | None, reason: Reason) -> None:
        self.phase, self.decision = Phase.OVER, Decision(winner, reason, self.now)

    def _call_off(self, phase: Phase) -> None:
        self.phase, self.closed = phase, True

    def _close(self) -> None:
        self.closed = True
