"""Hundreds of races over a network that repeats, delays and drops commands."""

from collections import Counter
from itertools import count
from random import Random

from minewise.race import Opponent, Race, Timing, deal, view_of
from minewise.race.log import (
    SIZE,
    Action,
    Beat,
    Join,
    Leave,
    Play,
    Resign,
    Tick,
    decode_command,
    encode,
)
from minewise.rules import COVERED, EXPLODED, FLAGGED
from tests.race.table import replay_of

TIMING = Timing(countdown=300, freeze=300, limit=4000, absence=1500, lease=400, afterwards=500)
RACES = 300


class Client:
    """Means a list of moves, and sends each until it is acknowledged."""

    def __init__(self, name, mines, chance, links, idle):
        self.name, self.mines, self.chance, self.links = name, mines, chance, links
        self.link, self.meant, self.away_until = None, [], 0
        self.skill, self.idle = chance.choice([0, 0.8, 1, 1, 1]), idle

    def commands(self, race, now):
        chance, member = self.chance, race.seated(self.name)
        if now < self.away_until:
            return []
        if self.link is None or chance.random() < 0.02:
            self.link = next(self.links)
            return [Join(self.link, self.name, "tab", self.name, resuming=True)]
        if chance.random() < 0.01:
            link, self.link, self.away_until = self.link, None, now + chance.randrange(3000)
            return [Leave(link)] if chance.random() < 0.5 else []
        if self.idle or not member or race.phase != "racing":
            return [Beat(self.link)]
        if chance.random() < 0.002:
            return [Resign(self.link)]
        self.meant.append(self._choose(race.round.seats[member].side))
        unanswered = list(enumerate(self.meant, 1))[member.acked :][:4]
        return [
            Play(self.link, number, *move, now - chance.choice([0, 2000]))
            for number, move in unanswered
        ]

    def _choose(self, side):
        chance, cells = self.chance, side.field.cells
        safe = [at for at in range(SIZE.area) if cells[at] == COVERED and at not in self.mines]
        if safe and chance.random() < self.skill:
            return Action.REVEAL, chance.choice(safe)
        return chance.choice(list(Action)), chance.randrange(SIZE.area)


def simulate(opening, chance):
    race, log, flying, links = Race(opening, 0), [], [], count()
    # Two who play hardly ever draw when the time is up.
    idle = chance.random() < 0.1
    clients = [Client(name, set(opening.mines), chance, links, idle) for name in ("Ada", "Bo")]
    now = 0
    while not race.decision and now < 12_000:
        now += chance.randrange(120)
        for command in [each for client in clients for each in client.commands(race, now)]:
            copies = chance.choices([0, 1, 2], [1, 8, 1])[0]
            flying += [(now + chance.choice([0, 0, 0, 200]), command)] * copies
        arrived = [command for due, command in flying if due <= now]
        flying = [entry for entry in flying if entry[0] > now]
        for command in [*arrived, Tick()]:
            log.append((now, command))
            apply_and_check(race, now, command)
    return race, log, clients


def views(race):
    return [view_of(race, member, "") for member in race.presence.players]


def apply_and_check(race, now, command):
    decision, seats = race.decision, race.round.seats if race.round else {}
    before = [
        (member.acked, seat.side.lives, seat.side.field.safe_left, member.link, len(seat.waiting))
        for member, seat in seats.items()
    ]
    race.apply(now, command)
    assert decision in (None, race.decision)
    assert race.deadline > now
    for (member, seat), (acked, lives, left, link, waiting) in zip(
        seats.items(), before, strict=True
    ):
        counted = isinstance(command, Play) and (command.link, command.number) == (link, acked + 1)
        assert member.acked == acked + counted
        assert 0 <= lives - seat.side.lives <= counted + waiting
        assert seat.side.field.safe_left == left or ((counted or waiting) and not decision)


def check_the_end(race, clients):
    if not race.round:
        return
    for client in clients:
        member = race.seated(client.name)
        side = race.round.seats[member].side
        cells, replay = side.field.cells, replay_of(race, side)
        assert side.opened == sum(state < COVERED for state in cells)
        assert cells.count(FLAGGED) <= SIZE.mines
        assert cells.count(EXPLODED) >= 3 - side.lives >= 0
        meant, made = iter(client.meant[: member.acked]), replay.moves[1:]
        assert all(any(SIZE.index(move.cell) == cell for _, cell in meant) for move in made)
        blasts = [turn.move.time_ms for turn in replay.turns() if turn.outcome.exploded]
        assert len(blasts) == 3 - side.lives
        assert not any(0 < time - at < 300 for time, _ in side.progress for at in blasts)
    if decision := race.decision:
        assert decision.at <= race.round.starts_at + TIMING.limit
    if decision and decision.winner:
        winner = race.round.seats[decision.winner]
        loser = race.round.seats[race.rival_of(decision.winner)]
        assert {
            "cleared": winner.side.field.safe_left == 0 < winner.side.lives,
            "lives": loser.side.lives == 0,
            "time": winner.side.opened > loser.side.opened,
            "absent": loser.overdue and not winner.overdue,
            "resigned": True,
        }[decision.reason]


def test_the_fold_keeps_its_invariants_and_the_log_alone_gives_the_same_race():
    endings = Counter()
    for seed in range(RACES):
        chance = Random(seed)
        opening = deal(Opponent.FRIEND, TIMING, chance)
        race, log, clients = simulate(opening, chance)
        check_the_end(race, clients)
        again = Race(opening, 0)
        for time, command in log:
            again.apply(time, decode_command(encode(command)))
        assert views(again) == views(race)
        if race.decision:
            endings[race.decision.reason, race.decision.winner is None] += 1
    assert len(endings) == 7, endings
    assert min(endings.values()) >= 3, endings
