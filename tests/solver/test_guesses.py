from fractions import Fraction

import pytest
from hypothesis import given

from minewise import NoLayoutError, Position, Size, best_move, solve
from minewise.rules import COVERED
from minewise.solver import is_coin_toss
from minewise.solver.selfplay import Start, win_interval, wins_game
from tests.drawing import rows
from tests.rules.reference import block
from tests.solver import reference
from tests.solver.positions import PLAYED, position_from, small_position, small_positions


def in_expert_corner(drawing):
    lines = rows(drawing)
    lines += [""] * (16 - len(lines))
    return position_from("\n".join(line.ljust(30, "H") for line in lines), 99)


def numbers_it_can_show(position, cell):
    def fits(number):
        cells = bytearray(position.cells)
        cells[position.size.index(cell)] = number
        try:
            return bool(solve(Position(position.size, bytes(cells))))
        except NoLayoutError:
            return False

    return sum(map(fits, range(9)))


@given(small_positions)
def test_a_safe_cell_is_taken_if_there_is_one_and_a_mine_never(position):
    chances, best = reference.chances(position), best_move(position)
    if all(chance == 1 for chance in chances.values()):
        assert best is None
    else:
        assert chances[best] < 1
        assert chances[best] == 0 or min(chances.values()) > 0


def test_a_safe_cell_with_no_flag_comes_before_one_with_a_flag():
    assert best_move(position_from("F 0 H H", 1)) == (0, 2)


def test_in_the_endgame_no_cell_wins_more_layouts():
    searched = safest_loses = 0
    for seed in range(1500):
        position = small_position(seed, most_covered=10)
        odds = solve(position)
        risks = {cell: odds.probabilities[cell[0]][cell[1]] for cell in reference.covered(position)}
        if not risks or min(risks.values()) in (0, 1) or min(position.cells) >= COVERED:
            continue
        wins = reference.wins_by_cell(position)
        assert wins[best_move(position)] == max(wins.values()), position.to_text()
        searched += 1
        safest_loses += wins[min(risks, key=risks.get)] < max(wins.values())
    assert searched > 100
    assert safest_loses > 10


def test_a_50_50_that_nothing_can_settle_is_taken_before_safer_cells():
    position = in_expert_corner("H H ! \n 4 ! ! \n ! ! !")
    assert solve(position).probabilities[15][29] < 0.25
    assert best_move(position) in {(0, 0), (0, 1)}
    assert is_coin_toss(position, (0, 0))


def test_a_50_50_that_a_later_number_can_settle_is_left():
    position = in_expert_corner("H H H \n 4 ! H \n ! ! H")
    assert solve(position).probabilities[0][0] == pytest.approx(0.5)
    assert not is_coin_toss(position, (0, 0))
    assert best_move(position) not in {(0, 0), (0, 1)}


def test_what_is_called_a_coin_toss_has_even_odds_however_much_else_is_opened():
    tosses = 0
    for position in map(small_position, range(400)):
        size, covered = position.size, reference.covered(position)
        for cell in filter(lambda cell: is_coin_toss(position, cell), covered):
            tosses += 1
            assert reference.chances(position)[cell] == Fraction(1, 2)
            fitting = reference.layouts(position)
            for mines in fitting:
                assert any(
                    all(
                        len(block(size, other) & mines) == len(block(size, other) & twin)
                        for other in set(covered) - mines - twin
                    )
                    for twin in fitting
                    if cell in mines ^ twin
                )
    assert tosses > 10


def test_a_dead_cell_is_passed_over_though_none_is_safer():
    position = in_expert_corner("H ! H \n ! 3 H \n H H H")
    chances = solve(position).probabilities
    assert chances[0][0] == pytest.approx(1 / 6)
    assert chances[15][29] > 1 / 6
    assert numbers_it_can_show(position, (0, 0)) == 1
    assert numbers_it_can_show(position, best_move(position)) > 1


def test_in_played_positions_a_guess_can_teach_something_or_is_a_50_50():
    stuck = [position for position in PLAYED if not solve(position).safe]
    assert len(stuck) >= 20
    for position in stuck:
        best = best_move(position)
        if numbers_it_can_show(position, best) == 1 and not is_coin_toss(position, best):
            cells = set(reference.covered(position)) - solve(position).mines
            assert all(numbers_it_can_show(position, cell) == 1 for cell in cells)


@pytest.mark.parametrize("size", ["9x9/10", "30x16/99", "30x16/60", "30x24/90"])
def test_after_a_1_in_a_corner_comes_another_corner(size):
    size = Size.parse(size)
    row, column = best_move(Position(size, bytes([1] + [COVERED] * (size.area - 1))))
    assert row in (0, size.height - 1)
    assert column in (0, size.width - 1)


@pytest.mark.parametrize(("start", "least"), [(Start.CLASSIC, 0.86), (Start.MODERN, 0.94)])
def test_the_solver_wins_most_beginner_games(start, least):
    wins = [wins_game(Size.parse("beginner"), str(seed), start) for seed in range(400)]
    assert least < sum(wins) / len(wins) < 1


def test_the_interval_is_wilsons():
    assert win_interval(41, 100) == pytest.approx((0.3187, 0.5080), abs=1e-4)
    assert win_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert win_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
