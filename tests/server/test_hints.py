import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from minewise import Size, no_guess_field


def post(url, question):
    body = question if isinstance(question, bytes) else json.dumps(question).encode()
    try:
        with urlopen(url, body) as answer:
            return answer.status, json.load(answer)
    except HTTPError as refusal:
        return refusal.status, json.load(refusal)


def row(cells, mines, **more):
    return {"position": {"width": len(cells), "height": 1, "mines": mines, "cells": cells}} | more


def test_a_hint_comes_as_its_stages_with_cells_as_indexes(server_url):
    status, hint = post(f"{server_url}/api/hint", row("191999", 2, near=2))
    where, idea, mine, safe = (explanation["marks"] for explanation in hint["tellings"])
    assert (status, hint["lesson"]) == (200, "satisfied")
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
def test_an_impossible_position_is_refused_with_the_cause(server_url, question, cause):
    status, refusal = post(f"{server_url}/api/hint", question)
    assert status == 400
    assert cause in refusal["error"]


def test_11_5_a_no_guess_field_comes_as_its_mines_start_and_grade(server_url):
    size = Size.parse("20x12/50")
    made = no_guess_field(size, "winter", "patterns")
    order = {"field": "20x12/50", "seed": "winter", "grade": "patterns"}
    _, sent = post(f"{server_url}/api/no-guess", order)
    assert set(map(size.cell, sent["mines"])) == made.layout.mines
    assert (size.cell(sent["start"]), sent["grade"]) == (made.start, "patterns")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"field": "100x100/2000"}, "Columns must be from 5 to 30"),
        ({"grade": "easy"}, "'easy' is not a grade"),
        ({"seed": "s" * 65}, "length <= 64"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_with_the_cause(server_url, change, cause):
    status, refusal = post(f"{server_url}/api/no-guess", {"field": "hard", "seed": "a"} | change)
    assert status == 400
    assert cause in refusal["error"]
