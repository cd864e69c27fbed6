"""The fold: a race's state follows from its log alone, on any server and at any later time.

A duel, a room, co-op and a ranked game are this one fold under different `Rules`.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from operator import itemgetter
from typing import Literal

from minewise.race import log
from minewise.race.admission import why_no_seat, why_refused
from minewise.race.hosting import Hosting
from minewise.race.log import Command, Join, Open, Opponent, Role
from minewise.race.presence import Member, Presence
from minewise.race.round import Deal, Decision, Due, Round
from minewise.race.seat import Reason

_NEVER = 1 << 62
# A server that takes a race over reads its whole log, and all its other races wait meanwhile.
_MOST_ENTRIES = 300_000

_Effect = Literal["private", "shown", "unusual"]
"""Whether others can see what a command did. Only an unusual one can bring a deadline forward."""


class Phase(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RACING = "racing"
    OVER = "over"
    """In a room, until the next round."""
    CANCELLED = "cancelled"
    """A player called it off before it began."""
    LAPSED = "lapsed"
    """It did not begin in time."""


class Race:
    def __init__(self, opening: Open, now: int) -> None:
        self.opening = opening
        self.timing = opening.timing
        self.opened_at = self.now = now
        self.presence = Presence()
        self.hosting = Hosting(opening.rules, self.presence, self.timing, now)
        self.cancelled_by: Member | None = None
        self.rematch_code: str | None = None
        self.closed = False
        """Nothing more can happen, not even a rematch."""
        self.revision = 0
        """It counts every change but the usual ones: signs of life, selections and moves."""
        self.called_off: Phase | None = None
        self._entries = 0
        if opening.opponent.is_computer:
            self.presence.seat_computer(opening.opponent)
        self.deadline = self._next_due()[0]
        """Nothing happens by itself before this time. It may be early, but never late."""

    @property
    def rules(self) -> log.Rules:
        """Those of the round under way, or else of the next."""
        return self.hosting.rules

    @property
    def round(self) -> Round | None:
        """The latest."""
        return self.hosting.round

    @property
    def decision(self) -> Decision | None:
        return self.round.decision if self.round else None

    @property
    def phase(self) -> Phase:
        if not (latest := self.hosting.round):
            return self.called_off or Phase.WAITING
        return Phase.OVER if latest.decision else Phase.RACING if latest.begun else Phase.COUNTDOWN

    @property
    def is_queued(self) -> bool:
        return self.opening.opponent == Opponent.RANDOM and not self.opening.reserved

    @property
    def is_invitation(self) -> bool:
        return self.opening.opponent == Opponent.FRIEND and not self.opening.reserved

    @property
    def is_under_way(self) -> bool:
        return self.hosting.is_under_way

    @property
    def is_log_full(self) -> bool:
        return self._entries >= _MOST_ENTRIES

    @property
    def next_tick(self) -> int:
        """When a server must append a tick, unless another entry comes first."""
        pulsing = self.is_under_way or (self.rules.hosted and not self.closed)
        return min(self.deadline, self.now + self.timing.pulse if pulsing else _NEVER)

    def member_of(self, link: int) -> Member | None:
        return self.presence.by_link.get(link)

    def seated(self, player: str) -> Member | None:
        member = self.presence.by_player.get(player)
        return member if member and member.seated else None

    def rival_of(self, member: Member) -> Member | None:
        """The other player of a duel, from the time that they sit down."""
        if self.rules.hosted or not member.seated:
            return None
        return next((each for each in self.presence.players if each is not member), None)

    def may_ask_for_rematch(self, member: Member) -> bool:
        in_time = bool(self.decision) and not self.closed and not self.rules.hosted
        return in_time and member.seated and not (member.wants_rematch or self.opening.ranked)

    def apply(self, time: int, command: Command) -> bool:
        """Apply the log's next entry, after every deadline up to its time.

        Returns False if that has changed nothing that anyone but its maker is shown.
        """
        self._entries += 1
        if self._entries == _MOST_ENTRIES:
            self.update_deadline()
        eventful = time >= self.deadline
        # Logs of version 1 had no pulse, so a gap in them tells nothing.
        if time - self.now > 2 * self.timing.pulse and self.opening.version > 1:
            eventful = True
            self._excuse_outage(time - self.now)
        if eventful:
            self.revision += 1
            self._pass_time(time)
        self.now = max(self.now, time)
        if isinstance(command, Join):
            self._join(command)
        elif isinstance(command, log.Tick) or not (member := self.member_of(command.link)):
            self.update_deadline()
            return eventful
        elif (effect := self._execute(member, command)) != "unusual":
            return eventful or effect == "shown"
        self.revision += 1
        self.update_deadline()
        return True

    def update_deadline(self) -> None:
        """Make the deadline exact."""
        self.deadline = self._next_due()[0]

    def _excuse_outage(self, length: int) -> None:
        """Time in which no server ran the race is not counted against those who are at it."""
        if self.round and self.is_under_way and length >= self.timing.absence:
            self.round.annul(Reason.OUTAGE, self.now)
        elif self.round:
            self.round.moved_at += length
        for member in (*self.presence.players, *self.presence.watchers):
            member.back_by += length

    def _join(self, join: Join) -> None:
        if why_refused(self, join):
            return
        returning = self.seated(join.player)
        member = self.presence.arrive(join)
        member.commands += 1
        wants_seat = not returning and join.role != Role.WATCHER
        if wants_seat and not why_no_seat(self, join.player):
            self.presence.seat(member)
            self.hosting.active_at = self.now
        if not self.rules.hosted:
            member.name = join.name
        elif member.seated:
            self.presence.rename(member, join.name or member.name or f"Player {member.number}")
        if returning and self.is_queued and not self.round and self.opening.version > 1:
            # Whatever cut them off may have lost their place in the queue, so they take a new one.
            self._call_off(Phase.LAPSED)
            return
        if rival := self.rival_of(member):
            # The rival may have dropped unnoticed while waiting, so they must answer one more ping.
            rival.ready = bool(rival.level)
        self._note_presence(member)

    def _note_presence(self, member: Member) -> None:
        member.seen, member.connected, member.ready = self.now, True, True
        member.back_by = self.now + self.timing.absence
        if self.rules.hosted or self.called_off:
            return
        players = self.presence.players
        if latest := self.hosting.round:
            latest.note_return(member, self.now)
        elif len(players) == self.rules.seats and all(each.ready for each in players):
            scripts = dict.fromkeys(self.presence.computers, self.opening.script)
            deal = Deal(self.rules, self.opening.mines, self.opening.start, scripts)
            self.hosting.begin(deal, self.now)

    def _execute(self, member: Member, command: Command) -> _Effect:
        latest, was_connected = self.hosting.round, member.connected
        decision, shown = latest and latest.decision, False
        member.commands += 1
        # Leaving or resigning must not count as the sign of life that starts the countdown.
        if latest or not isinstance(command, log.Leave | log.Resign):
            self._note_presence(member)
        if isinstance(command, log.Play):
            if command.number == member.acked + 1:
                member.acked += 1
                shown = bool(latest and latest.play(member, command, self.now))
        elif isinstance(command, log.Select):
            shown = bool(latest and latest.select(member, command.cell))
        elif not isinstance(command, log.Beat):
            self._execute_rare(member, command)
            return "unusual"
        seat = latest and latest.seats.get(member)
        new_stage = latest is not self.hosting.round or (latest and latest.decision is not decision)
        if new_stage or not was_connected or (seat and seat.waiting):
            return "unusual"
        return "shown" if shown else "private"

    def _execute_rare(self, member: Member, command: Command) -> None:
        match command:
            case log.Leave():
                self._disconnect(member, self.now)
            case log.Resign() if self.round and command.round == self.round.number:
                self.round.end_for(member, Reason.RESIGNED, self.now)
            case log.Resign() if self.phase == Phase.WAITING and not self.rules.hosted:
                self._cancel(member)
            case log.Rematch() if self.may_ask_for_rematch(member):
                # Use the later code: the earlier race may have lapsed while the offer stood.
                member.wants_rematch, self.rematch_code = True, command.code
            case _ if self.rules.hosted and not self.closed:
                self.hosting.execute(member, command, self.now)

    def _cancel(self, member: Member) -> None:
        """An invitation is its maker's to end. One who was invited only gives up the seat."""
        if not member.seated or (self.is_invitation and member is not self.presence.players[0]):
            self.presence.dismiss(member)
        else:
            self.cancelled_by = member
            self._call_off(Phase.CANCELLED)

    def _pass_time(self, until: int) -> None:
        while (due := self._next_due())[0] <= until:
            self.now = max(self.now, due[0])
            due[1](self.now)
        self.deadline = due[0]

    def _next_due(self) -> Due:
        return min(self._pending(), key=itemgetter(0), default=(_NEVER, self._close))

    def _pending(self) -> Iterator[Due]:
        """What will happen by itself, and when. Of two at one time, the first named goes first."""
        if self.closed:
            return
        people = [member for member in self.presence.players if not member.level]
        for member in people:
            if member.connected:
                yield member.seen + self.timing.lease, partial(self._disconnect, member)
        if self.round:
            yield from self.round.pending()
        for member in self.presence.watchers + (people if self.rules.hosted else []):
            yield member.back_by, partial(self._dismiss, member)
        if not self.is_under_way:
            yield self._closes_at(), self._close

    def _closes_at(self) -> int:
        timing, decided_at = self.timing, self.decision.at if self.decision else 0
        if self.rules.hosted:
            idle_since = max(self.hosting.active_at, decided_at)
            return self.now if self.is_log_full else idle_since + timing.invitation
        if self.decision:
            return decided_at + timing.afterwards
        patience = timing.invitation if self.is_invitation else timing.absence
        return self.opened_at + (timing.queue if self.is_queued else patience)

    def _disconnect(self, member: Member, _now: int) -> None:
        member.connected = member.ready = False
        rival = self.rival_of(member)
        # Once both have asked, they leave this race for the next.
        member.wants_rematch &= bool(rival and rival.wants_rematch)
        if not member.seated:
            self.presence.dismiss(member)
        elif self.phase == Phase.WAITING and self.is_queued:
            self._call_off(Phase.LAPSED)

    def _dismiss(self, member: Member, _now: int) -> None:
        self.presence.dismiss(member)

    def _call_off(self, phase: Phase) -> None:
        self.called_off, self.closed = phase, True

    def _close(self, _now: int) -> None:
        self.closed = True
        if not self.round:
            self._call_off(Phase.LAPSED)
