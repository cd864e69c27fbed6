import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from minewise import Game, Position, Size, best_move, explain, solve
from minewise.rules import COVERED, EXPLODED, FLAGGED, Field
from minewise.solver.odds import solve_within
from tests.rules.reference import cells
from tests.solver import reference
from tests.solver.positions import (
    CORNERS,
    PLAYED,
    RECORDS,
    lattice,
    position_from,
    random_layout,
    small_positions,
)


def chance(odds, cell):
    return odds.probabilities[cell[0]][cell[1]]


def assert_odds(position, expected):
    odds = solve(position)
    assert [len(row) for row in odds.probabilities] == [position.size.width] * position.size.height
    assert all(chance(odds, cell) is None for cell in reference.numbers(position))
    assert all(abs(chance(odds, cell) - value) < 1e-9 for cell, value in expected.items())
    assert odds.safe == {cell for cell, value in expected.items() if value == 0}
    assert odds.mines == {cell for cell, value in expected.items() if value == 1}
    assert not odds.estimated
    assert_certain_only_where_called_so(position, odds)


def assert_certain_only_where_called_so(position, odds):
    for cell in reference.covered(position):
        assert 0 <= chance(odds, cell) <= 1
        assert (chance(odds, cell) == 0) == (cell in odds.safe)
        assert (chance(odds, cell) == 1) == (cell in odds.mines)


def misses(position, odds):
    """How far the chances are from adding up to each number."""
    return [
        abs(sum(chance(odds, near) or 0 for near in position.neighbours(cell)) - number)
        for cell in cells(position.size)
        if (number := position.number(cell)) is not None
    ]


def total(odds):
    return sum(value or 0 for row in odds.probabilities for value in row)


def test_the_odds_of_250_played_positions_are_exact():
    assert len(RECORDS) == 250
    for record, position in zip(RECORDS, PLAYED, strict=True):
        border = {(row, column): value for row, column, value in record["border"]}
        elsewhere = dict.fromkeys(reference.covered(position), record["elsewhere"])
        assert_odds(position, elsewhere | border)


@settings(max_examples=400)
@given(small_positions)
def test_the_odds_are_those_of_listing_every_layout(position):
    assert_odds(position, reference.chances(position))


def test_a_flag_is_no_evidence():
    assert solve(position_from("F 1 H", 1)).probabilities == [[0.5, None, 0.5]]
    assert solve(position_from("F 1 F F", 1)).safe == {(0, 3)}


def test_an_exploded_mine_is_known_and_counts_toward_the_total():
    odds = solve(position_from("! 1 H H H", 2))
    assert odds.probabilities == [[1, None, 0, 0.5, 0.5]]
    assert (odds.safe, odds.mines) == ({(0, 2)}, set())


def test_the_mine_count_clears_cells_far_from_any_number():
    position = Position.from_text(CORNERS)
    border = {*position.neighbours((0, 4)), *position.neighbours((4, 0))}
    far = set(reference.covered(position)) - border
    assert len(far) == 17
    assert solve(position).safe == far
    assert best_move(position) in far


@pytest.mark.parametrize("mines", [0, 1, 2000, 9999, 10_000])
def test_the_largest_field_untouched_has_even_odds(mines):
    position = Position(Size(100, 100, mines), bytes([COVERED]) * 10_000)
    assert_odds(position, dict.fromkeys(cells(position.size), mines / 10_000))


def grid_of_two_layouts(spare_mines):
    """A walled grid on 100x100, with mines at either its 225 crossings or its 420 links."""
    size = Size(100, 100, 0)
    states = {cell: EXPLODED if max(cell) < 58 else COVERED for cell in cells(size)}
    lines = [cell for cell in states if max(cell) < 57 and 0 in (cell[0] % 4, cell[1] % 4)]
    crossings, links = ({cell for cell in lines if sum(cell) % 4 == at} for at in (0, 2))
    states |= dict.fromkeys(lines, COVERED)
    for clue in set(lines) - crossings - links:
        states[clue] = 1 + sum(states[near] == EXPLODED for near in size.neighbours(clue))
    mines = list(states.values()).count(EXPLODED) + len(links) + spare_mines
    return Position(Size(100, 100, mines), bytes(states.values())), crossings, links


def test_a_chance_too_small_for_a_float_is_not_called_certain():
    position, crossings, links = grid_of_two_layouts(spare_mines=0)
    odds = solve(position)
    assert not odds.estimated
    assert odds.safe == odds.mines == set()
    assert all(0 < chance(odds, cell) < 1e-300 for cell in links)
    assert all(1 - 1e-9 < chance(odds, cell) < 1 for cell in crossings)


def test_with_one_mine_fewer_the_same_cells_are_certain():
    position, crossings, links = grid_of_two_layouts(spare_mines=-1)
    odds = solve(position)
    assert (odds.safe, odds.mines) == (links, crossings)


def test_the_largest_field_in_mid_game_is_exact():
    draws = random.Random("mid-game")
    layout = random_layout(Size(100, 100, 2000), draws)
    field = Field(layout.size, layout)
    for at in draws.sample([at for at, face in enumerate(layout.faces) if not face], 12):
        field.reveal(layout.size.cell(at))
    while (odds := solve(field.position)).safe and field.safe_left > 4000:
        for cell in odds.safe:
            assert not field.reveal(cell).exploded
    assert field.safe_left <= 4000
    assert not odds.estimated
    assert odds.mines <= layout.mines
    assert max(misses(field.position, odds)) < 1e-9
    assert total(odds) == pytest.approx(2000, abs=1e-6)


def test_past_the_budget_only_the_truth_is_called_certain_and_the_rest_is_marked():
    layout, position = lattice(100)
    odds = solve(position)
    assert odds.estimated == set(reference.covered(position)) - odds.safe - odds.mines
    assert odds.estimated
    assert odds.safe
    assert not odds.safe & layout.mines
    assert odds.mines <= layout.mines
    assert_certain_only_where_called_so(position, odds)
    assert total(odds) == pytest.approx(position.size.mines, rel=0.01)
    assert max(misses(position, odds)) < 0.25


@pytest.mark.parametrize("steps", [0, 10_000, 30_000])
def test_on_any_budget_a_chance_is_exact_or_marked(steps):
    errors = []
    for position in PLAYED[::5]:
        exact, hurried = solve(position), solve_within(position, steps)
        assert hurried.safe <= exact.safe
        assert hurried.mines <= exact.mines
        for cell in reference.covered(position):
            error = abs(chance(hurried, cell) - chance(exact, cell))
            if cell in hurried.estimated:
                errors.append(error)
            else:
                assert error < 1e-9
    assert sum(errors) / len(errors) < 0.05


def test_an_answer_outlasts_later_calls_and_other_threads():
    positions = PLAYED[100:140]
    alone = [solve(position) for position in positions]

    def busily(position):
        odds = solve(position)
        best_move(position), explain(position)
        return odds

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(busily, positions)) == alone


def test_a_won_game_has_only_mines_left():
    game = Game(Size(5, 5, 24), seed="winter")
    game.reveal(2, 2)
    assert game.position.cells.count(FLAGGED) == len(solve(game.position).mines) == 24
    assert best_move(game.position) is None
    assert explain(game.position) is None
