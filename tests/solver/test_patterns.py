"""Drawings have s on the cells that the pattern clears, and m on the mines that it finds."""

import pytest

from minewise import explain
from tests.drawing import rows
from tests.solver.positions import position_from

PLAIN = [
    ("1-1", 2, "H H s H H \n 1 1 1 H H"),
    ("1-2", 6, "H H H H H \n s 3 1 2 H \n H 1 0 1 H \n H 2 0 1 H \n m 1 1 1 H \n H H H H H"),
    ("1-2-1", 2, "s m s m s \n 1 1 2 1 1"),
    ("1-2-2-1", 4, "H s s m m s s H \n 1 1 1 2 2 1 1 1"),
]
AFTER_MINES_FOUND = [
    ("1-1", 3, "H H s H \n 1 2 H H \n 0 1 2 H"),
    ("1-2", 5, "s H H m H \n H 2 3 H H \n 1 1 1 2 H"),
    ("1-2-1", 5, "s m s m s H \n H 2 2 2 H H \n 1 1 0 1 2 H"),
    ("1-2-2-1", 5, "s s m m s s H \n H 2 2 2 2 H H \n 1 1 0 0 1 2 H"),
]
AFTER_MINES_EXPLODED = [
    ("1-1", 2, "H H s \n 1 2 !"),
    ("1-2", 4, "s H H m \n ! 2 3 !"),
    ("1-2-1", 4, "s m s m s \n ! 2 2 2 !"),
    ("1-2-2-1", 4, "s s m m s s \n ! 2 2 2 2 !"),
]
FAR_SIDE_COVERED = [
    ("1-1", 2, "H H H H \n 1 1 H H \n H H H H"),
    ("1-2", 5, "H H H H \n ! 2 3 ! \n H H H H"),
    ("1-2-1", 2, "H H H H H \n H 1 2 1 H \n H H H H H"),
    ("1-2-2-1", 2, "H H H H H H \n H 1 2 2 1 H \n H H H H H H"),
    ("1-2-1", 6, "H H H H H H \n ! 2 2 2 ! H \n 1 1 0 2 H H \n 0 0 0 1 H H"),
    ("1-2-2-1", 6, "H H H H H H H \n ! 2 2 2 2 ! H \n 1 1 0 0 2 H H \n 0 0 0 0 1 H H"),
]


def orientations(drawing):
    lines = rows(drawing)
    for _ in range(4):
        lines = ["".join(column) for column in zip(*reversed(lines), strict=True)]
        yield lines
        yield lines[::-1]


def marked(lines, mark):
    return {
        (row, column)
        for row, line in enumerate(lines)
        for column, symbol in enumerate(line)
        if symbol == mark
    }


def position_of(lines, mines):
    return position_from("\n".join(lines).replace("s", "H").replace("m", "H"), mines)


@pytest.mark.parametrize(
    ("name", "mines", "drawing"), PLAIN + AFTER_MINES_FOUND + AFTER_MINES_EXPLODED
)
def test_a_pattern_is_named_in_all_eight_orientations(name, mines, drawing):
    for lines in orientations(drawing):
        safe = marked(lines, "s")
        step = explain(position_of(lines, mines), near=min(safe))
        assert (step.technique, step.safe, step.mines) == (name, safe, marked(lines, "m"))
        assert bool(step.needs) == ((name, mines, drawing) in AFTER_MINES_FOUND)


@pytest.mark.parametrize(("name", "mines", "drawing"), FAR_SIDE_COVERED)
def test_a_pattern_is_not_named_when_its_far_side_is_not_clear(name, mines, drawing):
    for lines in orientations(drawing):
        deduction = explain(position_of(lines, mines))
        assert deduction is None or name not in [step.technique for step in deduction.steps]


def test_two_numbers_off_a_wall_are_still_compared():
    step = explain(position_from("H H H H \n 1 1 H H \n H H H H", 2))
    assert (step.technique, step.safe) == ("pair", {(0, 2), (1, 2), (2, 2)})
