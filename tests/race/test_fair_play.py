"""The computer neither peeks nor hurries, and the clock waits for nobody."""

import math
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import median

from minewise.race import Opponent, Rules, Timing, computer
from minewise.race.deal import starting_field
from minewise.race.log import SIZE, Action, Leave
from minewise.race.seat import Seat, Side
from minewise.rules import COVERED, Layout
from tests.race.table import ADA, BO, racing


def lookalike(layout, cells, chance):
    """Another layout that shows the same numbers on these cells."""
    unseen = [
        SIZE.cell(at)
        for at in range(SIZE.area)
        if all(cells[near] == COVERED for near in (at, *SIZE.around[at]))
    ]
    kept = layout.mines.difference(unseen)
    return Layout(SIZE, kept.union(chance.sample(unseen, SIZE.mines - len(kept))))


def test_up_to_each_mine_the_computer_plays_alike_on_fields_that_look_alike():
    """Easy meets the most mines. Every level's moves come from the same loop."""
    level, lives_met = Opponent.EASY, set()
    for seed in range(20):
        chance = Random(seed)
        layout, start = starting_field(chance)
        moves = computer.script(level, layout, start, Timing(), Random(seed), Rules())
        seat = Seat(Side(layout, start, 3), 0)
        for made, (time_ms, at) in enumerate(moves, 1):
            if SIZE.cell(at) in layout.mines:
                other = lookalike(layout, seat.side.field.cells, chance)
                again = computer.script(level, other, start, Timing(), Random(seed), Rules())
                assert again[:made] == moves[:made]
                if other != layout:
                    lives_met.add(seat.side.lives)
            seat.play(time_ms, Action.REVEAL, at)
    assert lives_met == {1, 2, 3}


def test_the_computer_takes_longer_over_harder_steps_and_farther_cells(monkeypatch):
    chance, efforts, pauses = Random(1), [], defaultdict(list)
    layout, start = starting_field(chance)
    safe = sorted(set(map(SIZE.cell, range(SIZE.area))) - layout.mines)

    def any_safe_cell(_level, position, *_):
        """So that how hard a step is says nothing of how far it is."""
        efforts.append(chance.choice([1, 5]))
        cell = chance.choice(list(filter(position.is_covered, safe)))
        return computer.Plan(frozenset([cell]), efforts[-1])

    monkeypatch.setattr(computer, "plan", any_safe_cell)
    for _ in range(10):
        efforts.clear()
        moves = computer.script(Opponent.EASY, layout, start, Timing(), chance, Rules())
        for effort, ((early, one), (late, other)) in zip(efforts[1:], pairwise(moves), strict=True):
            far = math.dist(SIZE.cell(one), SIZE.cell(other)) > 6
            pauses[effort, far].append(late - early)
    usual = median(pauses[1, False])
    assert median(pauses[1, True]) > 1.2 * usual
    assert median(pauses[5, False]) > 2 * usual


def test_the_clock_runs_out_on_time_while_a_player_is_away():
    table = racing()
    table.play(ADA, "reveal", 3, 0)
    table.wait(270_000, present=(ADA, BO))
    table.give(Leave(ADA))
    table.wait(29_999, present=[BO])
    assert table.verdict(BO) is None
    table.wait(1)
    assert table.verdict(BO) == ("lost", "time")
