"""A race with no server: the test writes the log, and chooses the time."""

from minewise.race import Opponent, Race, Timing, view_of
from minewise.race.admission import why_refused
from minewise.race.log import LIVES, SIZE, VERSION, Action, Beat, Join, Open, Play, Tick
from minewise.rules import Move, Replay

FIELD = """
    ..........
    ..........
    **********
    ..........
    *.........
    ..........
    .....*....
    ..........
    .........*
    ..........
    ..........
    ..........
    .........*
    ********..
"""
MINES = tuple(at for at, sign in enumerate("".join(FIELD.split())) if sign == "*")
START = 0
OPENED_AT = 1_000_000
ADA, BO = 1, 2


class Table:
    def __init__(self, opponent=Opponent.FRIEND, mines=MINES, opening=None, **more):
        opening = opening or Open(VERSION, opponent, Timing(), mines, START, **more)
        self.race = Race(opening, OPENED_AT)
        self.now = OPENED_AT

    def give(self, command):
        self.race.apply(self.now, command)

    def join(self, link, player=None, **more):
        join = Join(link, player or f"player {link}", **{"tab": f"tab {link}", "name": ""} | more)
        self.give(join)
        return join

    def refusal(self, join):
        return why_refused(self.race, join)

    def wait(self, ms, present=()):
        """Let time pass, with signs of life from these links every two seconds and at the end."""
        end = self.now + ms
        while self.now < end:
            self.now = min(end, self.now + 2000)
            for link in present:
                self.give(Beat(link))
            self.give(Tick())

    def play(self, link, action, row, column, delay=0, flags=None):
        number = self.race.member_of(link).acked + 1
        cell, latest = SIZE.index((row, column)), self.race.hosting.next_round - 1
        self.give(Play(link, number, Action(action), cell, self.now - delay, latest, flags))

    def clear(self, link, leaving=()):
        for index in range(SIZE.area):
            if index not in self.race.round.mines and SIZE.cell(index) not in leaving:
                self.play(link, "reveal", *SIZE.cell(index))

    def side(self, link):
        return self.race.round.seats[self.race.member_of(link)].side

    def view(self, link):
        return view_of(self.race, self.race.member_of(link), "CODE")

    def cell(self, link, row, column):
        return self.view(link).you.cells[SIZE.index((row, column))]

    def verdict(self, link):
        result = self.view(link).result
        return result and (result.outcome, result.reason)


def replay_of(race, side):
    moves = tuple(Move(time_ms, kind, SIZE.cell(cell)) for time_ms, kind, cell in side.moves)
    return Replay(race.round.layout, moves, lives=LIVES)


def racing(**setup):
    """Ada and Bo, at the moment that the countdown ends."""
    table = Table(**setup)
    table.join(ADA, name="Ada")
    table.join(BO, name="Bo")
    table.give(Beat(ADA))
    table.wait(3000, present=(ADA, BO))
    return table
