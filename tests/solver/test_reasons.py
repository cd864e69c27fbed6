from itertools import combinations

import pytest
from hypothesis import given, settings

from minewise import Game, Position, Size, Technique, best_move, explain, solve
from minewise.solver.reasons import prove_mine, prove_safe
from tests.solver import reference
from tests.solver.positions import CORNERS, PLAYED, position_from, small_position, small_positions

CLUES = {"all-mines": 1, "satisfied": 1, "1-1": 2, "1-2": 2, "pair": 2, "1-2-1": 3, "1-2-2-1": 4}


def follows(position, step, clues, cell):
    """Whether these clues and the steps cited leave the cell no other state."""
    mines = {mine for earlier in step.needs for mine in earlier.mines}
    safe = {clear for earlier in step.needs for clear in earlier.safe}
    assert cell not in mines | safe
    (mines if cell in step.safe else safe).add(cell)
    return not reference.can_meet(position, clues, mines, safe, step.technique == "mine-count")


def assert_sound(position, odds, deduction):
    steps = deduction.steps
    assert steps[-1] == deduction
    for at, step in enumerate(steps):
        assert set(step.needs) <= set(steps[:at])
        assert step.safe | step.mines
        assert step.safe <= odds.safe
        assert step.mines <= odds.mines
        assert len(step.clues) == CLUES.get(step.technique, len(step.clues))
        assert len(step.clues) > 2 or step.technique != "chain"
        assert all(follows(position, step, step.clues, cell) for cell in step.safe | step.mines)


def assert_explained(position):
    odds, deduction = solve(position), explain(position)
    assert bool(deduction) == bool(odds.safe or any(map(position.is_covered, odds.mines)))
    if deduction:
        assert bool(deduction.safe) == bool(odds.safe)
        assert_sound(position, odds, deduction)
    return deduction


def test_every_played_position_is_explained_by_its_own_clues():
    for position in PLAYED:
        assert_explained(position)


@settings(max_examples=400)
@given(small_positions)
def test_any_small_position_is_explained_by_its_own_clues(position):
    assert_explained(position)


@settings(max_examples=150)
@given(small_positions)
def test_any_certain_cell_can_be_proved(position):
    odds = solve(position)
    for cell in odds.safe | odds.mines:
        deduction = (prove_safe if cell in odds.safe else prove_mine)(position, frozenset([cell]))
        assert cell in deduction.safe | deduction.mines
        assert_sound(position, odds, deduction)


def test_whole_games_are_played_by_explanations_and_meet_every_technique():
    met = set()
    for seed in range(25):
        game = Game(Size(9, 7, 14), str(seed))
        game.reveal(3, 4)
        while not game.is_over:
            deduction = assert_explained(game.position)
            met |= {step.technique for step in deduction.steps} if deduction else set()
            for cell in (deduction and deduction.safe) or [best_move(game.position)]:
                game.reveal(*cell)
    assert met >= set(Technique) - {Technique.ONE_TWO_TWO_ONE}


def test_a_chain_is_a_smallest_and_the_mine_count_a_last_resort():
    met = []
    for position in map(small_position, range(2500)):
        step = explain(position)
        if not step or not step.safe or step.technique not in ("chain", "mine-count"):
            continue
        met.append(step.technique)
        odds, numbers = solve(position), reference.numbers(position)
        if step.technique == "mine-count":
            assert all(reference.can_meet(position, numbers, [cell]) for cell in odds.safe)
            continue
        mines = {mine for earlier in step.needs for mine in earlier.mines}
        for fewer in combinations(numbers, len(step.clues) - 1):
            assert all(reference.can_meet(position, fewer, {*mines, cell}) for cell in odds.safe)
    assert min(met.count("chain"), met.count("mine-count")) > 10


def test_a_satisfied_number_cites_the_step_that_found_its_mine():
    first, second = explain(position_from("1 H 1 H H H", 2)).steps
    assert (first.technique, first.clues, first.mines) == ("all-mines", ((0, 0),), {(0, 1)})
    assert (second.technique, second.clues, second.safe) == ("satisfied", ((0, 2),), {(0, 3)})
    assert second.needs == (first,)


def test_of_equal_steps_the_nearest_is_given():
    position = position_from("1 H 1 H H H H 1 H 1", 3)
    assert explain(position, near=(0, 0)).safe == {(0, 3)}
    assert explain(position, near=(0, 9)).safe == {(0, 6)}


def test_one_number_comes_before_a_nearer_pattern():
    position = position_from("H H H H H H H H \n 1 1 H H H H H 0", 3)
    assert explain(position, near=(0, 2)).technique == "satisfied"


def test_a_flag_is_no_proof():
    assert explain(position_from("F 1 H", 1)) is None


def test_with_no_safe_cell_a_mine_is_found_unless_it_has_its_flag():
    assert explain(position_from("1 H H H", 2)).mines == {(0, 1)}
    assert explain(position_from("1 F H H", 2)) is None


def test_no_guess_is_asked_for_when_the_mine_count_settles_it():
    position = Position.from_text(CORNERS)
    step = explain(position)
    assert (step.technique, step.clues) == ("mine-count", ((0, 4), (4, 0)))
    assert step.safe == solve(position).safe


@pytest.mark.parametrize(("mines", "settles"), [(0, "safe"), (3, "mines")])
def test_the_mine_count_may_need_no_number(mines, settles):
    step = explain(position_from("H H H", mines))
    assert (step.technique, step.clues, len(getattr(step, settles))) == ("mine-count", (), 3)
