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
        chance, seat = self.chance, race.seat_held_by(self.name)
        if now < self.away_until:
            return []
        if self.link is None or chance.random() < 0.02:
            self.link = next(self.links)
            return [Join(self.link, self.name, "tab", self.name, resuming=True)]
        if chance.random() < 0.01:
            link, self.link, self.away_until = self.link, None, now + chance.randrange(3000)
            return [Leave(link)] if chance.random() < 0.5 else []
        if self.idle or not seat or race.phase != "racing":
            return [Beat(self.link)]
        if chance.random() < 0.002:
            return [Resign(self.link)]
        self.meant.append(self._choose(seat))
        unanswered = list(enumerate(self.meant, 1))[seat.acked :][:4]
        return [
            Play(self.link, number, *move, now - chance.choice([0, 2000]))
            for number, move in unanswered
        ]

    def _choose(self, seat):
        chance, cells = self.chance, seat.field.cells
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


def apply_and_check(race, now, command):
    decision = race.decision
    before = [
        (seat.acked, seat.lives, seat.field.safe_left, seat.link, len(seat.waiting))
        for seat in race.seats
    ]
    race.apply(now, command)
    assert decision in (None, race.decision)
    assert race.deadline > now
    for seat, (acked, lives, left, link, waiting) in zip(race.seats, before, strict=True):
        counted = isinstance(command, Play) and (command.link, command.number) == (link, acked + 1)
        assert seat.acked == acked + counted
        assert 0 <= lives - seat.lives <= counted + waiting
        assert seat.field.safe_left == left or ((counted or waiting) and not decision)


def check_the_end(race, clients):
    for client in clients:
        if not (seat := race.seat_held_by(client.name)):
            continue
        cells, moves = seat.field.cells, replay_of(race, seat).moves
        assert seat.opened == sum(state < COVERED for state in cells)
        assert cells.count(FLAGGED) <= SIZE.mines
        assert cells.count(EXPLODED) >= 3 - seat.lives >= 0
        meant = iter(client.meant[: seat.acked])
        assert all(any(SIZE.index(move.cell) == cell for _, cell in meant) for move in moves[1:])
        blasts = [
            turn.move.time_ms for turn in replay_of(race, seat).turns() if turn.outcome.exploded
        ]
        assert len(blasts) == 3 - seat.lives
        assert [
            time for time, _ in seat.progress if any(0 < time - at < 300 for at in blasts)
        ] == []
    if decision := race.decision:
        winner = decision.winner
        assert decision.at <= race.starts_at + TIMING.limit
        assert (
            winner is None
            or {
                "cleared": winner.field.safe_left == 0 < winner.lives,
                "lives": race.rival_of(winner).lives == 0,
                "time": winner.opened > race.rival_of(winner).opened,
                "absent": race.rival_of(winner).overdue and not winner.overdue,
                "resigned": True,
            }[decision.reason]
        )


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
        assert [view_of(again, seat, "") for seat in again.seats] == [
            view_of(race, seat, "") for seat in race.seats
        ]
        if race.decision:
            endings[race.decision.reason, race.decision.winner is None] += 1
    assert len(endings) == 7, endings
    assert min(endings.values()) >= 3, endings
