"""Positions that are too much work to count."""

import random

import pytest
from hypothesis import given, settings

from minewise import NoLayoutError, Position, Size, solve
from minewise.rules import COVERED
from minewise.solver import COMPILED
from minewise.solver.odds import solve_within, solved_engine
from minewise.solver.reasons import prove_safe
from tests.rules.reference import cells as all_cells
from tests.solver import reference
from tests.solver.positions import lattice, random_layout, showing, tampered_positions

# Enough for tiles of a 30x30 lattice, and far too little for the whole of it.
STEPS = 20_000_000


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    """Naming clues would otherwise take a whole budget in each test."""
    monkeypatch.setattr("minewise.solver.trial.BUDGET", 20 * STEPS)


def with_numbers(position, numbers):
    cells = bytearray(position.cells)
    for cell, number in numbers.items():
        cells[position.size.index(cell)] = number
    return Position(position.size, bytes(cells))


def plain_lattice():
    """Every number is a 3, so neither one nor two of them settle anything."""
    size = Size(31, 31, 360)
    cells = (3 if row % 2 and column % 2 else COVERED for row, column in all_cells(size))
    return Position(size, bytes(cells))


def test_the_plain_lattice_is_past_the_budget_with_nothing_certain():
    odds = solve_within(plain_lattice(), STEPS)
    assert odds.estimated == set(reference.covered(plain_lattice()))


@pytest.mark.parametrize(
    ("steps", "numbers"),
    [
        (0, {(15, 15): 8, (15, 16): 0}),
        (0, {(15, 15): 1, (15, 17): 7}),
        (STEPS, {(15, 13): 7, (15, 15): 3, (15, 17): 7}),
    ],
    ids=["one", "two", "three"],
)
def test_a_few_numbers_at_odds_are_noticed_and_named(steps, numbers):
    with pytest.raises(NoLayoutError) as caught:
        solve_within(with_numbers(plain_lattice(), numbers), steps)
    assert len(caught.value.clues) <= 4
    assert numbers.keys() & caught.value.clues


@pytest.mark.parametrize("mines", [100, 700])
def test_a_total_that_the_numbers_plainly_rule_out_is_noticed(mines):
    with pytest.raises(NoLayoutError, match=f"with {mines} mines in all"):
        solve_within(Position(Size(31, 31, mines), plain_lattice().cells), 0)


@settings(max_examples=300)
@given(tampered_positions())
def test_no_sound_position_is_refused_for_want_of_steps(position):
    if reference.layouts(position):
        hurried, exact = solve_within(position, 0), solve(position)
        assert hurried.safe <= exact.safe
        assert hurried.mines <= exact.mines


def test_a_chain_is_still_found_and_explained():
    position = with_numbers(plain_lattice(), {(15, 13): 6, (15, 15): 2, (15, 17): 6})
    odds = solve_within(position, STEPS)
    assert odds.estimated
    assert {(14, 15), (16, 15)} <= odds.safe
    step = prove_safe(position, frozenset({(14, 15)}))
    assert step.safe == {(14, 15)}
    assert len(step.clues) <= 3


@pytest.mark.parametrize("seed", range(4))
def test_tiles_call_only_the_truth_certain(seed):
    layout, position = lattice(31, str(seed))
    odds = solve_within(position, STEPS)
    assert odds.estimated
    assert not odds.safe & layout.mines
    assert odds.mines <= layout.mines


@pytest.mark.parametrize("steps", [3_000_000, 4_000_000, 5_000_000])
def test_a_guess_that_runs_out_of_steps_stops_and_is_still_among_the_safest(steps):
    size = Size(50, 50, 750)
    cells = (2 if row % 4 == column % 4 == 1 else COVERED for row, column in all_cells(size))
    position = Position(size, bytes(cells))
    chances = solve(position).probabilities
    engine = solved_engine(position, steps)
    assert engine.is_exact()
    row, column = engine.guess()
    assert engine.steps() < steps
    assert chances[row][column] == pytest.approx(2 / 8)


@pytest.mark.skipif(not COMPILED, reason="The interpreted build has a smaller budget.")
def test_a_tangle_that_falls_apart_once_cells_are_settled_is_exact():
    draws = random.Random("scattered")
    layout = random_layout(Size(100, 100, 2000), draws)
    odds = solve(showing(layout, lambda row, column: draws.random() < 0.35))
    assert not odds.estimated
    assert not odds.safe & layout.mines
