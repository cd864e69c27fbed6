"""One field played once: each player's moves, when they are done, and their places."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Literal

from minewise.race.log import Action, Play, Rules, Script, Timing
from minewise.race.presence import Member
from minewise.race.seat import Reason, Seat, Side
from minewise.rules import Layout

# A move that takes longer than this to reach the log was made during a drop.
_DELAYED_MS = 1000

Due = tuple[int, Callable[[int], None]]
"""A time, and what happens by itself then."""
Outcome = Literal["won", "lost", "draw", "void"]


@dataclass(frozen=True)
class Deal:
    rules: Rules
    mines: tuple[int, ...]
    start: int
    scripts: Mapping[int, Script]
    """By the numbers of the computer players."""


@dataclass(frozen=True)
class Decision:
    reason: Reason
    at: int
    places: dict[Member, int]
    """From 1, best first. Equals share a place. Empty if the round does not count."""

    @property
    def winner(self) -> Member | None:
        first = [member for member, place in self.places.items() if place == 1]
        return first[0] if len(first) == 1 else None


class Round:
    def __init__(
        self, number: int, deal: Deal, members: list[Member], timing: Timing, now: int
    ) -> None:
        self.number, self.rules, self.mines = number, deal.rules, deal.mines
        self.size = size = self.rules.size
        self.layout = Layout(size, frozenset(map(size.cell, deal.mines)))
        self.starts_at = now + timing.countdown
        self.ends_at = self.starts_at + (self.rules.limit or timing.limit)
        self.moved_at = self.starts_at
        """When a person who was still playing last made a move, plus any outage since."""
        self._dealt_at = now
        self.begun = False
        self.decision: Decision | None = None
        new_side = partial(Side, self.layout, size.cell(deal.start), self.rules.lives)
        shared = new_side() if self.rules.shared else None
        self.seats = {member: Seat(shared or new_side(), timing.freeze) for member in members}
        self._rivals = {} if self.rules.hosted else dict(permutations(members, 2))
        self._anyone_overdue = False
        self._scripts = {
            member: list(reversed(deal.scripts[member.number]))
            for member in members
            if member.level
        }

    def rival_of(self, member: Member) -> Member | None:
        """The other player of a duel."""
        return self._rivals.get(member)

    def is_playing(self, member: Member) -> bool:
        seat = self.seats.get(member)
        return bool(seat and not seat.ending and not self.decision)

    def outcome_of(self, member: Member) -> Outcome:
        assert self.decision
        if not self.decision.places:
            return "void"
        if self.rules.shared or len(self.seats) == 1:
            return "lost" if self.seats[member].side.field.safe_left else "won"
        if self.decision.places[member] > 1:
            return "lost"
        return "won" if self.decision.winner else "draw"

    def play(self, member: Member, move: Play, now: int) -> bool:
        """Returns whether others may see what it did."""
        seat = self.seats.get(member)
        if not seat or move.round != self.number or not 0 <= move.cell < self.size.area:
            return False
        side = seat.side
        before = side.share, side.lives
        if self.decision or seat.ending:
            seat.unplayed += 1
        elif self.begun:
            self.moved_at = now
            delayed = move.made_at is not None and now - move.made_at > _DELAYED_MS
            seat.receive(now - self.starts_at, move, delayed)
            self._end_if_finished(member, now)
        return before != (side.share, side.lives) or self.rules.shared or self.rules.fields_shown

    def select(self, member: Member, cell: int) -> bool:
        """Returns whether it counted."""
        if counts := self.rules.shared and self.is_playing(member) and 0 <= cell < self.size.area:
            self.seats[member].selection = cell
        return counts

    def end_for(self, member: Member, reason: Reason, now: int) -> None:
        """This player is done, unless they were already."""
        if not self.is_playing(member):
            return
        together = self.rules.shared and reason in (Reason.CLEARED, Reason.LIVES)
        for each in filter(self.is_playing, self.seats) if together else [member]:
            self._finish(each, reason, now)
        if not self.rules.hosted:
            self._decide(reason, now)
        elif not member.level and not any(map(self._is_awaited, self._people)):
            for each in filter(self.is_playing, self._people):
                self._finish(each, Reason.ABSENT, now)
            self._play_scripts_out()
            everyone_absent = all(seat.ending == Reason.ABSENT for seat in self.seats.values())
            self._decide(reason, now, counts=not everyone_absent)

    def note_return(self, member: Member, now: int) -> None:
        """A duel that both had left is decided once either is back."""
        if self._anyone_overdue and (rival := self.rival_of(member)):
            for each in (member, rival):
                if self.seats[each].overdue:
                    self.end_for(each, Reason.ABSENT, now)

    def end_early(self, now: int) -> None:
        """With the places that running out of time would give, if nobody moved again."""
        self._play_scripts_out()
        self._decide(Reason.TIME, now)

    def annul(self, reason: Reason, now: int) -> None:
        self._decide(reason, now, counts=False)

    def pending(self) -> Iterator[Due]:
        """Of two at one time, the first named goes first."""
        if self.decision:
            return
        if not self.begun:
            yield self.starts_at, self._begin
        yield self.ends_at, self._time_up
        for member in filter(self.is_playing, self._people):
            seat = self.seats[member]
            if seat.waiting:
                yield self.starts_at + seat.thaws_at, partial(self._play_waiting_move, member)
            if not seat.overdue:
                yield member.back_by, partial(self._mark_overdue, member)
        for member, script in self._scripts.items():
            if script and self.is_playing(member):
                yield self.starts_at + script[-1][0], partial(self._play_script, member)

    @property
    def _people(self) -> Iterator[Member]:
        return (member for member in self.seats if not member.level)

    def _is_awaited(self, member: Member) -> bool:
        """Nobody waits for one who has been away since before the countdown."""
        return self.is_playing(member) and (member.connected or member.seen >= self._dealt_at)

    def _finish(self, member: Member, reason: Reason, now: int) -> None:
        self.seats[member].ending = reason
        self.seats[member].ended_at = max(0, now - self.starts_at)

    def _begin(self, _now: int) -> None:
        self.begun = True

    def _play_waiting_move(self, member: Member, now: int) -> None:
        seat = self.seats[member]
        move = seat.waiting.popleft()
        seat.play(now - self.starts_at, move.action, move.cell, move.flags)
        self._end_if_finished(member, now)

    def _play_script(self, member: Member, now: int) -> None:
        _, cell = self._scripts[member].pop()
        self.seats[member].play(now - self.starts_at, Action.REVEAL, cell)
        self._end_if_finished(member, now)

    def _play_scripts_out(self) -> None:
        """Nobody has to wait for a slow computer: its times are known."""
        for member, script in self._scripts.items():
            while script and self.is_playing(member):
                if (time := self.starts_at + script[-1][0]) >= self.ends_at:
                    break
                self._play_script(member, time)

    def _end_if_finished(self, member: Member, now: int) -> None:
        side = self.seats[member].side
        if not side.lives:
            self.end_for(member, Reason.LIVES, now)
        elif not side.field.safe_left:
            self.end_for(member, Reason.CLEARED, now)

    def _mark_overdue(self, member: Member, now: int) -> None:
        """A rival who is away as well keeps the rest of their own time to come back and win."""
        self.seats[member].overdue = self._anyone_overdue = True
        rival = self.rival_of(member)
        if not rival or rival.connected:
            self.end_for(member, Reason.ABSENT, now)
        elif self.seats[rival].overdue:
            self.annul(Reason.ABSENT, now)

    def _time_up(self, now: int) -> None:
        if any(self.seats[each].overdue for each in filter(self.is_playing, self.seats)):
            self.annul(Reason.ABSENT, now)
        else:
            self._decide(Reason.TIME, now)

    def _decide(self, reason: Reason, now: int, counts: bool = True) -> None:
        ranks = {member: self._rank(seat) for member, seat in self.seats.items() if counts}
        order = sorted(ranks.values())
        best_first = sorted(ranks, key=ranks.__getitem__)
        places = {member: order.index(ranks[member]) + 1 for member in best_first}
        self.decision = Decision(reason, now, places)

    def _rank(self, seat: Seat) -> tuple[int, int]:
        """Lower is better: by finishing time, then by cells opened. To drop out loses a duel."""
        if seat.ending == Reason.CLEARED and not self.rules.shared:
            return 0, seat.ended_at
        return (2, 0) if seat.ending and not self.rules.hosted else (1, -seat.opened)
