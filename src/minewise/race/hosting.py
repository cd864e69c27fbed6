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

    def objection(self, member: Member, kind: type[log.HostCommand]) -> str | None:
        """Why this member cannot give such a command now, or None if they can."""
        players = self._presence.players
        if not self.rules.hosted or member is not self._presence.host:
            return "Only the host of a room can do that."
        if self.is_under_way and kind not in (log.Remove, log.Lock):
            return "Wait until this round is over."
        if kind is log.AddComputer:
            if self.rules.shared:
                return "The computer does not play co-op."
            if len(players) >= self.rules.seats:
                return f"This room has reached its limit of {self.rules.seats} players."
            if len(self._presence.computers) >= MOST_COMPUTERS:
                return f"A room has at most {MOST_COMPUTERS} computer players."
        if kind is log.Start:
            playing = [each for each in players if not each.sits_out]
            if self.next_round > MOST_ROUNDS:
                return f"A room has at most {MOST_ROUNDS} rounds. Open a new one."
            if len(playing) < 2:
                return "A round needs two players."
            if all(each.level for each in playing):
                return "A round needs a player who is not the computer."
        return None

    def execute(self, member: Member, command: Command, now: int) -> None:
        if isinstance(command, log.Quit):
            self._unseat(member, now)
        elif isinstance(command, log.SitOut):
            member.sits_out = command.out
        elif isinstance(command, log.HostCommand) and not self.objection(member, type(command)):
            self.active_at = now
            self._obey(member, command, now)

    def begin(self, deal: Deal, now: int) -> None:
        """Start the countdown of the next round."""
        members = [
            each
            for each in self._presence.players
            if (each.number in deal.scripts if each.level else not each.sits_out)
        ]
        self._earlier = self.scores
        self.round = Round(self.next_round, deal, members, self._timing, now)

    def _obey(self, host: Member, command: log.HostCommand, now: int) -> None:
        match command:
            case log.Choose():
                self.rules = command.rules
            case log.AddComputer():
                self._presence.seat_computer(command.level)
            case log.Lock():
                self.locked = command.locked
            case log.Remove():
                for each in self._presence.players[:]:
                    if each.number == command.member and each is not host:
                        # The name may be why, and the round's standings still list them.
                        each.removed, each.name = True, f"Player {each.number}"
                        self._unseat(each, now)
            case log.Start() if (command.round, command.rules) == (self.next_round, self.rules):
                self.begin(Deal(self.rules, command.mines, command.start, command.scripts), now)
                for each in self._presence.by_player.values():
                    each.commands = 0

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
