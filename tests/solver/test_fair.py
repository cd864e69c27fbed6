"""Fair games' rulings and layouts, against lists of every layout."""

import random
from collections import Counter

import pytest

from minewise import Layout, Position, Size, solve
from minewise.rules import COVERED, EXPLODED, Field
from minewise.rules.draws import Draws
from minewise.solver.fair import Ruling, layout_for, ruling_on, safe_ahead
from minewise.solver.odds import solve_within
from tests.rules.reference import block
from tests.solver import reference
from tests.solver.positions import lattice, position_from, random_layout, showing, small_position

# The border can hold two or three mines, and the rest of the field takes up the difference.
UNEVEN_BORDER = position_from("HHHHH\nH1H2H\nHHHHH\nHHHFH", mines=4)
TWO_BORDERS = position_from("1HHHH\nHHHHH\nHHHH2", mines=4)


def fits(layout, position):
    shown = zip(position.cells, layout.faces, strict=True)
    return all(state == face for state, face in shown if state < COVERED)


def is_settled_by_no_number(position, cell):
    """Whether the cell is among some that can always swap their mines, with no number changed."""
    fitting = set(reference.layouts(position))
    with_mine = [mines for mines in fitting if cell in mines]
    swaps = {with_mine[0] ^ mines for mines in fitting if cell not in mines}
    around = {at: block(position.size, at) for at in reference.covered(position)}
    return any(
        all(
            mines ^ swap in fitting
            and all(
                len(near & mines) == len(near & (mines ^ swap))
                for at, near in around.items()
                if at not in swap and at not in mines
            )
            for mines in fitting
        )
        for swap in swaps
    )


def test_rulings_are_those_of_brute_force():
    seen = Counter()
    for seed in range(400):
        position, chance = small_position(seed, 9), random.Random(seed)
        fitting, covered = reference.layouts(position), reference.covered(position)
        has_safe = 0 in reference.chances(position).values()
        chords = [chance.sample(covered, min(count, len(covered))) for count in (2, 3)]
        for cells in filter(None, [[cell] for cell in covered] + chords):
            hits = sum(not mines.isdisjoint(cells) for mines in fitting)
            ruling = ruling_on(position, cells)
            if hits in (0, len(fitting)):
                assert ruling == (Ruling.BLUNDER if hits else Ruling.SAFE)
            elif not has_safe:
                assert ruling == Ruling.FORCED_GUESS
            elif ruling != Ruling.NEEDLESS_GUESS:
                assert ruling == Ruling.FORCED_GUESS
                unsure = (cell for cell in cells if 0 < reference.chances(position)[cell] < 1)
                assert any(is_settled_by_no_number(position, cell) for cell in unsure)
                seen["toss"] += 1
            seen[ruling, len(cells) > 1] += 1
    assert len(seen) == 9, seen


def test_a_fifty_fifty_that_nothing_can_settle_is_forced_even_while_a_cell_is_safe():
    position = position_from("H10H\nH100", mines=1)
    assert solve(position).safe == {(0, 3)}
    assert ruling_on(position, [(0, 0)]) == Ruling.FORCED_GUESS


def test_a_flag_on_the_only_safe_cell_does_not_force_a_guess():
    position = position_from("HH10F\nHH100\nHHH00", mines=2)
    assert ruling_on(position, [(0, 0)]) == Ruling.NEEDLESS_GUESS


def chi_square_limit(freedom):
    """What an even draw passes once in 10,000 times, by Wilson and Hilferty's approximation."""
    return freedom * (1 - 2 / (9 * freedom) + 3.72 * (2 / (9 * freedom)) ** 0.5) ** 3


@pytest.mark.parametrize("ruling", [Ruling.FORCED_GUESS, Ruling.NEEDLESS_GUESS])
@pytest.mark.parametrize(
    ("position", "cells"),
    [
        (UNEVEN_BORDER, [(0, 2)]),
        (UNEVEN_BORDER, [(3, 0)]),
        (TWO_BORDERS, [(0, 1), (1, 2), (1, 3)]),
    ],
    ids=["border", "elsewhere", "chord"],
)
def test_every_layout_that_fits_is_equally_likely(position, cells, ruling):
    fitting = reference.layouts(position)
    wanted = [mines for mines in fitting if mines.isdisjoint(cells) != ruling.hits_a_mine]
    present = Layout(position.size, next(mines for mines in fitting if mines not in wanted))
    each, draws = 20, Draws("even")
    drawn = Counter(
        layout_for(position, present, cells, ruling, draws).mines for _ in range(each * len(wanted))
    )
    assert drawn.keys() == set(wanted)
    chi_square = sum((count - each) ** 2 / each for count in drawn.values())
    assert chi_square < chi_square_limit(len(wanted) - 1)


def test_a_layout_that_gives_the_outcome_already_stays():
    mines = next(mines for mines in reference.layouts(TWO_BORDERS) if (0, 1) in mines)
    layout = Layout(TWO_BORDERS.size, mines)
    assert layout_for(TWO_BORDERS, layout, [(0, 1)], Ruling.NEEDLESS_GUESS, Draws("")) is layout


def test_a_position_too_much_to_count_gives_the_benefit_of_the_doubt():
    layout, position = lattice(40)
    uncertain = sorted(layout.mines - solve_within(position, 60_000_000).mines)
    for mine in random.Random("doubt").sample(uncertain, 5):
        ruling = ruling_on(position, [mine], steps=2_000_000)
        assert ruling == Ruling.UNCOUNTED
        moved = layout_for(position, layout, [mine], ruling, Draws("doubt"))
        assert mine not in moved.mines
        assert fits(moved, position)


def test_the_mines_of_the_largest_field_move_and_keep_every_number():
    layout = random_layout(Size(100, 100, 2000), random.Random("large"))
    position = showing(layout, lambda row, column: row < 30 and column < 40)
    settled = layout.mines | solve(position).safe
    cell = next((row, 40) for row in range(100) if (row, 40) not in settled)
    assert ruling_on(position, [cell]) == Ruling.NEEDLESS_GUESS
    moved = layout_for(position, layout, [cell], Ruling.NEEDLESS_GUESS, Draws("large"))
    assert cell in moved.mines
    assert fits(moved, position)


@pytest.mark.parametrize("seed", "abc")
def test_what_is_called_safe_ahead_is_provably_safe_once_those_cells_are_open(seed):
    size = Size.parse("expert")
    field = Field(size, Layout.seeded(size, seed, (8, 15)))
    field.reveal((8, 15))
    now, *later = safe_ahead(field.position, field.layout, (8, 15))
    assert now == (frozenset(), solve(field.position).safe)
    assert len(later) > 3
    for opened, safe in later:
        cells = bytearray(field.cells)
        for at in map(size.index, opened):
            cells[at] = field.layout.faces[at]
        assert EXPLODED not in cells
        assert safe <= solve(Position(size, bytes(cells))).safe - now.safe
