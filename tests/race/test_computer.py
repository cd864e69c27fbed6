import statistics
from itertools import pairwise
from random import Random

import pytest

from minewise import Position, best_move, solve
from minewise.race import Opponent, Rules, Timing, deal
from minewise.race.computer import plan, script
from minewise.race.deal import starting_field
from minewise.race.log import SIZE
from minewise.race.seat import Side
from tests.race.table import ADA, Table

EASY, MEDIUM, HARD = LEVELS = Opponent.EASY, Opponent.MEDIUM, Opponent.HARD


def position(*rows):
    """The rows at the top of a race's field, of which the rest is covered."""
    padded = [row.ljust(10, "H") for row in rows] + ["H" * 10] * (14 - len(rows))
    return Position.from_text("\n".join(["10x14x22", *padded]))


def choices(level, seen):
    return {plan(level, seen, (0, 0), Random(seed)).cells for seed in range(40)}


@pytest.mark.parametrize(
    ("rows", "able"),
    [(["0"], LEVELS), (["11"], (MEDIUM, HARD)), (["H1H", "H31"], (HARD,))],
)
def test_each_level_deduces_only_with_its_own_techniques(rows, able):
    seen = position(*rows)
    safe = solve(seen).safe
    for level in LEVELS:
        assert all(cells <= safe for cells in choices(level, seen)) == (level in able)


def test_hard_never_guesses_while_a_cell_is_safe_and_easy_sometimes_does():
    needless = dict.fromkeys([EASY, HARD], 0)
    for seed in range(25):
        for level in needless:
            chance = Random(seed)
            layout, last = starting_field(chance)
            side = Side(layout, last, 3)
            while side.lives and side.field.safe_left:
                seen = side.field.position
                cells, safe = plan(level, seen, last, chance).cells, solve(seen).safe
                needless[level] += bool(safe) and not cells <= safe
                side.open(0, "reveal", SIZE.index(last := min(cells)))
    assert needless[HARD] == 0 < needless[EASY]


def test_when_stuck_easy_guesses_anywhere_medium_at_low_risk_and_hard_as_the_solver():
    seen = position("2")
    beside = {frozenset([cell]) for cell in SIZE.neighbours((0, 0))}
    anywhere = {plan(EASY, seen, (0, 0), Random(seed)).cells for seed in range(300)}
    low_risk = {plan(MEDIUM, seen, (0, 0), Random(seed)).cells for seed in range(300)}
    assert anywhere & beside
    assert not low_risk & beside
    assert choices(HARD, seen) == {frozenset([best_move(seen)])}


def test_the_pace_is_uneven_and_near_the_median_of_each_level():
    chance = Random(1)
    for level, seconds in zip(LEVELS, (150, 75, 35), strict=True):
        games = [
            script(level, *starting_field(chance), Timing(), chance, Rules()) for _ in range(21)
        ]
        assert statistics.median(game[-1][0] for game in games) == pytest.approx(
            seconds * 1000, rel=0.2
        )
        pauses = [late - early for game in games for (early, _), (late, _) in pairwise(game)]
        short, *_, long = statistics.quantiles(pauses, n=10)
        assert long > 3 * short


def test_a_harder_step_takes_more_effort():
    steps = (position("0"), position("11"), position("2"))
    efforts = [plan(HARD, seen, (0, 0), Random(0)).effort for seen in steps]
    assert efforts == sorted(set(efforts))


def test_the_computer_loses_lives_and_is_frozen_as_a_person_is():
    table = Table(EASY, script=((100, 20), (3099, 80), (3100, 30)))
    table.join(ADA)
    table.wait(3000 + 3100, present=[ADA])
    cells = table.race.round.seats[table.race.presence.players[0]].side.field.cells
    assert (table.view(ADA).rival.lives, cells[80], cells[30]) == (2, 9, 3)


def test_the_computer_says_what_it_is_and_plays_to_the_end_by_the_log_alone():
    table = Table(opening=deal(HARD, Timing(), Random(3)))
    table.join(ADA)
    assert (table.view(ADA).phase, table.view(ADA).rival.name) == ("countdown", "Computer (Hard)")
    table.wait(100_000, present=[ADA])
    assert table.view(ADA).result.why == "The computer cleared the field first."
