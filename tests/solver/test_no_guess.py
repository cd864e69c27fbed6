import random
from statistics import mean

import ms_toollib
import pytest

from minewise import Game, Grade, InputError, NoFieldError, Size, no_guess_field, solve
from minewise.rules import COVERED, Layout
from tests.solver import reference

PEER_COVERED = 10


def no_risk_by_peer(position):
    size = position.size
    cells = [state if state < COVERED else PEER_COVERED for state in position.cells]
    board = [cells[start : start + size.width] for start in range(0, size.area, size.width)]
    chances, _ = ms_toollib.cal_probability_onboard(board, size.mines)
    covered = filter(position.is_covered, map(size.cell, range(size.area)))
    return [(row, column) for row, column in covered if chances[row][column] == 0]


def assert_cleared(field, safe_cells):
    game = Game.from_layout(field.layout)
    game.reveal(*field.start)
    while not game.is_over:
        safe = safe_cells(game.position)
        assert safe, f"A guess is needed in\n{game.position.to_text()}"
        for cell in safe:
            game.reveal(*cell)
    assert game.status == "won"


@pytest.mark.parametrize(
    ("size", "count"),
    [("beginner", 30), ("7x5/12", 30), ("expert", 6), ("30x16/130", 3), ("30x24/180", 2)],
)
def test_a_field_is_cleared_by_cells_to_which_another_solver_gives_no_risk(size, count):
    for seed in range(count):
        field = no_guess_field(Size.parse(size), seed=str(seed))
        assert field.layout.size == Size.parse(size)
        assert field.layout.faces[field.layout.size.index(field.start)] == 0
        assert_cleared(field, no_risk_by_peer)


@pytest.mark.parametrize("numbers", [(1, 1, 0), (9, 1, 2), (5, 5, 1), (5, 5, 24), (60, 40, 480)])
def test_so_is_a_field_of_an_odd_size(numbers):
    field = no_guess_field(Size(*numbers), seed="odd")
    assert_cleared(field, lambda position: solve(position).safe)


def true_grade(field):
    if reference.is_cleared(field.layout, field.start, by_pairs=False):
        return "basic"
    if reference.is_cleared(field.layout, field.start, by_pairs=True):
        return "patterns"
    return "advanced"


@pytest.mark.parametrize("grade", [None, *Grade])
@pytest.mark.parametrize(("size", "count"), [("beginner", 15), ("hard", 8), ("expert", 2)])
def test_the_grade_is_the_hardest_technique_needed_and_can_be_asked_for(size, count, grade):
    for seed in range(count):
        field = no_guess_field(Size.parse(size), str(seed), grade)
        assert field.grade == true_grade(field) == (grade or field.grade)
        assert_cleared(field, lambda position: solve(position).safe)


def test_a_seed_gives_one_field_whatever_was_made_before():
    size = Size.parse("intermediate")
    first = no_guess_field(size, seed="winter")
    assert no_guess_field(size, seed="summer", grade="advanced").layout != first.layout
    assert no_guess_field(size, seed="winter") == first


def clumping(layout):
    """The mean number of mines beside a mine."""
    neighbours = layout.size.neighbours
    return mean(len(layout.mines.intersection(neighbours(mine))) for mine in layout.mines)


def on_edges(layout):
    return sum(len(layout.size.neighbours(mine)) < 8 for mine in layout.mines)


@pytest.mark.parametrize(
    ("size", "least_bbbv"), [("expert", 0.95), ("30x16/130", 0.85), ("30x24/180", 0.85)]
)
def test_mines_are_not_pushed_into_clumps_or_off_the_edges(size, least_bbbv):
    size, below = Size.parse(size), random.Random("ordinary").randrange
    fields = [no_guess_field(size, seed=str(seed)) for seed in range(150)]
    ordinary = [Layout.drawn(size, field.start, below) for field in fields]

    def ratio(measure):
        return sum(measure(field.layout) for field in fields) / sum(map(measure, ordinary))

    assert ratio(lambda layout: layout.bbbv) >= least_bbbv
    assert ratio(clumping) < 1.15
    assert 0.85 < ratio(on_edges) < 1.15


def test_where_none_can_be_made_there_is_an_error_and_no_ordinary_field():
    with pytest.raises(NoFieldError, match="size 2x2/1 that needs no guess"):
        no_guess_field(Size(2, 2, 1), seed="winter")


@pytest.mark.parametrize(
    ("mines", "grade", "message"),
    [(5, "hard", "'hard' is not a grade. Use basic, patterns or advanced"), (25, None, "0 to 24")],
)
def test_a_bad_request_is_refused_with_its_cause(mines, grade, message):
    with pytest.raises(InputError, match=message):
        no_guess_field(Size(5, 5, mines), "winter", grade)
