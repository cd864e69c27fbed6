import math
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given

from minewise.rules import Game, InputError, Layout, Size
from tests.drawing import game_from, layout_from
from tests.rules import reference
from tests.rules.strategies import starts

# A size, a first cell, and the cells that may hold a mine.
SMALL_FIELDS = [
    pytest.param(Size(5, 2, 3), (0, 0), [2, 3, 4, 7, 8, 9], id="room for an opening"),
    pytest.param(Size(3, 2, 3), (0, 0), [1, 2, 3, 4, 5], id="too dense for an opening"),
]


def every_layout(size, free):
    return {frozenset(mines) for mines in combinations(map(size.cell, free), size.mines)}


def test_mines_are_laid_at_the_first_reveal():
    game = Game(Size.parse("expert"), "winter")
    game.flag(0, 0)
    game.chord(3, 3)
    assert (game.status, game.layout) == ("ready", None)
    game.reveal(7, 14)
    assert game.status == "playing"
    assert game.layout == Layout.seeded(game.size, "winter", (7, 14))


@given(starts())
def test_the_first_cell_is_clear_and_so_are_its_neighbours_if_the_mines_fit(start):
    size, _, first = start
    block = reference.block(size, first)
    clear = block if size.mines <= size.area - len(block) else {first}
    assert not Layout.seeded(*start).mines & clear


@pytest.mark.parametrize(("first", "mines"), [((0, 0), 31), ((0, 3), 29), ((2, 3), 26)])
def test_mines_that_only_just_fit_still_leave_the_opening(first, mines):
    size = Size(7, 5, mines)
    outside = set(reference.cells(size)) - reference.block(size, first)
    assert Layout.seeded(size, "tight", first).mines == outside


@pytest.mark.parametrize(("size", "first", "free"), SMALL_FIELDS)
def test_fair_draws_make_every_allowed_layout_exactly_as_likely(size, first, free):
    bounds = []
    Layout.drawn(size, first, lambda bound: bounds.append(bound) or 0)

    def laid_by(picks):
        return Layout.drawn(size, first, lambda _: picks.pop(0)).mines

    counts = Counter(laid_by(list(picks)) for picks in product(*map(range, bounds)))
    assert counts == dict.fromkeys(every_layout(size, free), math.factorial(size.mines))


@pytest.mark.parametrize(("size", "first", "free"), SMALL_FIELDS)
def test_consecutive_seeds_spread_evenly_over_the_allowed_layouts(size, first, free):
    allowed, each = every_layout(size, free), 200
    seeds = map(str, range(each * len(allowed)))
    counts = Counter(Layout.seeded(size, seed, first).mines for seed in seeds)
    assert counts.keys() == allowed
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    freedom = len(allowed) - 1
    assert chi_squared < freedom + 4 * math.sqrt(2 * freedom)


def test_neither_early_flags_nor_the_name_of_a_size_move_the_mines():
    named, custom = Game(Size.parse("hard"), "winter"), Game(Size.parse("12x18/44"), "winter")
    custom.flag(0, 0)
    named.reveal(4, 9)
    custom.reveal(4, 9)
    assert named.layout.mines == custom.layout.mines


@pytest.mark.parametrize(
    ("mines", "message"), [([(0, 0)], "2 mines, the layout 1"), ([(0, 0), (2, 0)], "off the field")]
)
def test_mines_that_do_not_fit_the_size_are_refused(mines, message):
    with pytest.raises(InputError, match=message):
        Layout(Size(3, 2, 2), mines)


@pytest.mark.parametrize(
    ("drawing", "bbbv"), [(". . . *", 1), (". . * . .", 2), (". * . \n . . .", 5), (". . . * .", 2)]
)
def test_3bv_counts_the_openings_and_the_numbers_that_none_reaches(drawing, bbbv):
    assert layout_from(drawing).bbbv == bbbv


@given(starts())
def test_3bv_is_the_fewest_reveals_that_win_and_each_solves_one(start):
    layout = Layout.seeded(*start)
    game = Game.from_layout(layout)
    reveals = reference.fewest_reveals(layout)
    for done, cell in enumerate(reveals):
        assert layout.bbbv_solved(game.position) == done
        game.reveal(*cell)
    assert game.status == "won"
    assert layout.bbbv == layout.bbbv_solved(game.position) == len(reveals)


def test_an_opening_held_back_by_a_flag_is_not_solved():
    game = game_from("0 x . . *")
    assert game.layout.bbbv_solved(game.position) == 0
