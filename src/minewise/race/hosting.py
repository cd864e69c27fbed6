"""The rounds of a race, and all that a room's host decides between them."""

from minewise.race import log
from minewise.race.log import Command, Rules, Timing
from minewise.race.presence import Member, Presence
from minewise.race.round import Deal, Round
from minewise.race.seat import Reason

MOST_ROUNDS = 50
MOST_COMPUTERS = 8

Scores = dict[Member, tuple[int, int]]
"""Each player's place and points in one round."""


class Hosting:
    def __init__(self, rules: Rules, presence: Presence, timing: Timing, now: int) -> None:
        self.rules = rules
        self.round: Round | None = None
        self.locked = False
        self.active_at = now
        """When a player last sat down, or the host last did something."""
        self._presence, self._timing = presence, timing
        self._earlier: list[Scores] = []

    @property
    def is_under_way(self) -> bool:
        return self.round is not None and self.round.decision is None

    @property
    def next_round(self) -> int:
        return self.round.number + 1 if self.round else 1

    @property
    def scores(self) -> list[Scores]:
        """For each round that is over."""
        over = self.round and self.round.decision
        return [*self._earlier, _scores(self.round)] if self.round and over else self._earlier

    def objection(self, member: Member, kind: type[log.HostCommand], now: int) -> str | None:
        """Why this member cannot give such a command now, or None if they can."""
        if not self.rules.hosted or member is not self._presence.host:
            return "Only the host of a room can do that."
        if kind is log.End:
            return self._objection_to_ending(now)
        if self.is_under_way and kind not in (log.Remove, log.Lock):
            return "Wait until this round is over."
        if kind is log.AddComputer:
            if self.rules.shared:
                return "The computer does not play co-op."
            if self._presence.seats_taken >= self.rules.seats:
                return f"This room has reached its limit of {self.rules.seats} players."
            if len(self._presence.computers) >= MOST_COMPUTERS:
                return f"A room has at most {MOST_COMPUTERS} computer players."
        if kind is log.Start:
            playing = [each for each in self._presence.players if not each.sits_out]
            if self.next_round > MOST_ROUNDS:
                return f"A room has at most {MOST_ROUNDS} rounds. Open a new one."
            if len(playing) < 2:
                return "A round needs two players."
            if all(each.level for each in playing):
                return "A round needs a player who is not the computer."
        return None

    def execute(self, member: Member, command: Command, now: int) -> None:
        if isinstance(command, log.Quit):
            member.is_opener = False
            self._unseat(member, now)
        elif isinstance(command, log.SitOut):
            if member.needs_a_seat or self._presence.seats_taken < self.rules.seats:
                member.sits_out = command.out
        elif isinstance(command, log.HostCommand):
            self._obey(member, command, now)

    def begin(self, deal: Deal, now: int) -> None:
        """Start the countdown of the next round."""
        members = [
            each
            for each in self._presence.players
            if (each.number in deal.scripts if each.level else not each.sits_out)
        ]
        for each in members:
            each.has_played = True
        self._earlier = self.scores
        self.round = Round(self.next_round, deal, members, self._timing, now)

    def _objection_to_ending(self, now: int) -> str | None:
        """A host cannot take a round from those who are playing it."""
        if not self.round or not self.is_under_way:
            return "This round is over."
        if now - self.round.moved_at < self._timing.idle:
            seconds = self._timing.idle // 1000
            return f"You can end the round once nobody has moved for {seconds} seconds."
        return None

    def _obey(self, host: Member, command: log.HostCommand, now: int) -> None:
        if self.objection(host, type(command), now):
            return
        self.active_at = now
        match command:
            case log.Choose():
                self.rules = command.rules
            case log.AddComputer():
                self._presence.seat_computer(command.level)
            case log.Lock():
                self.locked = command.locked
            case log.Remove():
                self._remove(host, command.member, now)
            case log.End() if self.round:
                self.round.end_early(now)
            case log.Start() if (command.round, command.rules) == (self.next_round, self.rules):
                self.begin(Deal(self.rules, command.mines, command.start, command.scripts), now)
                for each in self._presence.by_player.values():
                    each.commands = 0

    def _remove(self, host: Member, number: int, now: int) -> None:
        """Also one who has left a name in the table. A stand-in host cannot remove the opener."""
        presence = self._presence
        members = (*presence.players, *presence.by_player.values())
        member = next((each for each in members if each.number == number), None)
        if not member or not member.was_seated or member is host or member.is_opener:
            return
        # The name may be why, and the round's standings still list them.
        member.removed, member.name = True, f"Player {member.number}"
        if member.seated or member.link is not None:
            self._unseat(member, now)

    def _unseat(self, member: Member, now: int) -> None:
        if self.round:
            self.round.end_for(member, Reason.RESIGNED, now)
        self._presence.dismiss(member)


def _scores(over: Round) -> Scores:
    """A player gets a point, and one for each player behind them. In co-op, one for each cell."""
    assert over.decision
    places = over.decision.places

    def points(member: Member) -> int:
        behind = sum(place > places[member] for place in places.values())
        return over.seats[member].opened if over.rules.shared else behind + 1

    return {member: (place, points(member)) for member, place in places.items()}
