"""Parts of fields, against a search that tries every way to fill them and the cells beyond."""

import random
from itertools import product

import pytest

from minewise.coach.crops import analyse_crop
from minewise.rules import COVERED, FLAGGED, InputError, Position, Size
from minewise.solver import NoLayoutError, Technique
from minewise.solver.crop import Crop, Side, certain_in, prove_in


def crop_of(text, cut):
    rows = text.split()
    position = Position.from_text("\n".join([f"{len(rows[0])}x{len(rows)}x0", *rows]))
    return Crop(position.size, position.cells, frozenset(map(Side, cut.split())))


def around(crop, cell):
    def is_wall(row, column):
        beyond = (row < 0, row >= crop.size.height, column < 0, column >= crop.size.width)
        return any(out and side not in crop.cut for out, side in zip(beyond, Side, strict=True))

    steps = product((-1, 0, 1), repeat=2)
    return [at for y, x in steps if (y or x) and not is_wall(*(at := (cell[0] + y, cell[1] + x)))]


def can_be_filled(crop, clues, given):
    """Whether the clues can all be met, with mines and safe cells as given."""
    numbers = {crop.size.cell(at): state for at, state in enumerate(crop.cells) if state < COVERED}
    needs = [(numbers[at], [x for x in around(crop, at) if x not in numbers]) for at in clues]

    def search(given):
        choices = []
        for number, cells in needs:
            free = [cell for cell in cells if cell not in given]
            if not 0 <= (lacks := number - sum(given.get(x, 0) for x in cells)) <= len(free):
                return False
            choices += [(0 < lacks < len(free), len(free), free[0])] if free else []
        return not choices or any(search(given | {min(choices)[2]: mine}) for mine in (0, 1))

    return search(given)


def random_crop(seed):
    draw = random.Random(seed)
    width, height = draw.randint(2, 5), draw.randint(2, 4)
    cut = frozenset(side for side in Side if draw.random() < 0.5)
    blank = Crop(Size(width, height, 0), bytes(width * height), cut)
    mines = {cell for cell in product(range(-1, 5), range(-1, 6)) if draw.random() < 0.25}
    cells = [
        draw.choice([COVERED, COVERED, FLAGGED])
        if cell in mines or draw.random() < 0.3
        else len(mines.intersection(around(blank, cell)))
        for cell in product(range(height), range(width))
    ]
    if seed % 5 == 0:
        cells[draw.randrange(len(cells))] = draw.randrange(5)
    return Crop(blank.size, bytes(cells), cut)


def check_against_search(crop):
    cells = list(product(range(crop.size.height), range(crop.size.width)))
    clues = [cell for cell in cells if crop.cells[crop.size.index(cell)] < COVERED]
    if not can_be_filled(crop, clues, {}):
        with pytest.raises(NoLayoutError) as refused:
            analyse_crop(crop)
        assert not can_be_filled(crop, refused.value.clues, {})
        return "impossible"
    safe, mines = (
        frozenset(x for x in cells if x not in clues and not can_be_filled(crop, clues, {x: mine}))
        for mine in (1, 0)
    )
    found = analyse_crop(crop)
    assert (found.certain.safe, found.certain.mines) == (safe, mines)
    assert bool(found.steps) == bool(safe or any(map(crop.is_covered, mines)))
    for step in found.steps:
        assert step.marks["safe"] <= safe
        assert step.marks["mine"] <= mines
        assert set().union(*step.marks.values()) <= set(cells)
    for wanted, mined in ((safe, False), (mines, True)):
        for step in prove_in(crop, wanted, mined).steps if wanted else ():
            given = {x: int(x in need.mines) for need in step.needs for x in need.mines | need.safe}
            for cell in step.safe | step.mines:
                assert not can_be_filled(crop, step.clues, given | {cell: int(cell in step.safe)})
    return found.lesson


def test_what_is_called_certain_and_each_reason_for_it_hold_whatever_lies_beyond_the_cuts():
    met = {check_against_search(random_crop(seed)) for seed in range(400)}
    assert met >= {"impossible", None, Technique.SATISFIED, Technique.PAIR, Technique.CHAIN}
    assert Technique.MINE_COUNT not in met


@pytest.mark.parametrize(
    ("cut", "safe"), [("", {(0, 2)}), ("left", {(0, 2)}), ("left right", set())]
)
def test_a_row_of_ones_proves_a_cell_safe_only_from_a_wall(cut, safe):
    assert certain_in(crop_of("HHHHH 11111 00000", cut)).safe == safe


def test_a_reason_says_when_it_counts_cells_beyond_a_cut():
    assert analyse_crop(crop_of("H4H", "top")).steps == []
    (step,) = analyse_crop(crop_of("H5H", "top")).steps
    assert "touches only five covered cells" in step.text
    assert "beyond a cut side" in step.text


def test_a_step_that_settles_only_cells_beyond_a_cut_names_no_mark():
    first = analyse_crop(crop_of("4HH 23H 01H 011", "top bottom left right")).steps[0]
    assert first.verdict == "So three cells beyond the cut are safe."


def test_numbers_at_odds_are_named_by_their_place_in_the_crop():
    with pytest.raises(NoLayoutError, match="the 8 at row 1, column 1 touches only 7 covered"):
        certain_in(crop_of("81 HH", "top left"))


def test_a_search_that_runs_out_says_so():
    assert not certain_in(crop_of("HHHHH H2H3H HHHHH H2H2H HHHHH", "top"), steps=1).complete


def test_a_crop_of_a_field_past_the_limit_is_refused():
    with pytest.raises(InputError, match="at least 101x1"):
        certain_in(crop_of("H" * 100, "left"))
