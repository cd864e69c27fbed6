import pytest

from minewise import Size, no_guess_field
from tests.api.client import answer, refusal


def row(cells, mines, **more):
    return {"position": {"width": len(cells), "height": 1, "mines": mines, "cells": cells}} | more


def test_a_hint_comes_as_its_stages_with_cells_as_indexes():
    hint = answer("hint", row("191999", 2, near=2))
    where, idea, mine, safe = (explanation["marks"] for explanation in hint["tellings"])
    assert hint["lesson"] == "satisfied"
    assert (where, idea) == ({"area": [1, 2, 3]}, {"clue": [2]})
    assert (mine["mine"], safe["safe"]) == ([1], [3])


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (row("939", 2), "the 3 at row 1, column 2"),
        (row("1991", 1), "No layout fits"),
        (row("910", 1), "Every safe cell is open"),
        (row("9z9", 1), "must be the digits"),
        (row("9" * 101, 1), "Columns must be from 1 to 100"),
        (row("919", 1, near=3), "The last move must be on a cell from 0 to 2"),
        ({"position": {"width": 4, "height": 1, "mines": 1, "cells": "919"}}, "4 cells, not 3"),
        (b"{", "cannot be read"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(question, cause):
    assert cause in refusal("hint", question)


def test_a_no_guess_field_comes_as_its_mines_start_and_grade():
    size = Size.parse("20x12/50")
    made = no_guess_field(size, "winter", "patterns")
    order = {"field": "20x12/50", "seed": "winter", "grade": "patterns"}
    sent = answer("no-guess", order)
    assert set(map(size.cell, sent["mines"])) == made.layout.mines
    assert (size.cell(sent["start"]), sent["grade"]) == (made.start, "patterns")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"field": "101x100/2000"}, "Columns must be from 5 to 100"),
        ({"grade": "easy"}, "'easy' is not a grade"),
        ({"seed": "s" * 65}, "length <= 64"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_with_the_cause(change, cause):
    assert cause in refusal("no-guess", {"field": "hard", "seed": "a"} | change)
