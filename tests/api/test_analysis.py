"""What the analyser says of a position."""

import pytest

from minewise.api.analysis import AnalysisQuestion
from minewise.coach import analysis
from minewise.rules import Position
from minewise.solver.odds import solve_within
from tests.api import client


def sent(text):
    return AnalysisQuestion.of(Position.from_text(text.replace(" ", "\n")))


@pytest.mark.parametrize(
    ("text", "headline", "summary", "marks"),
    [
        ("3x2x2 121 HHH", "One cell is safe.", "No guess is needed. Two", {"safe": [4]}),
        ("3x2x2 121 HFH", "One flag is wrong.", "One cell is safe.", {"safe": [4]}),
        ("2x2x1 11 HH", "A guess is needed.", "The best guess is row 2, column 1.", {"guess": [2]}),
        ("2x1x1 1H", "The field is cleared.", "Every cell that is left is a mine.", {}),
        ("3x2x2 131 HHH", "This position is impossible.", "No layout fits", {"clue": [0, 1]}),
    ],
)
def test_a_position_gets_its_next_step(text, headline, summary, marks):
    answer = client.answer("analysis", sent(text))
    assert answer["headline"] == headline
    assert answer["summary"].startswith(summary)
    assert marks.items() <= (answer["steps"] or [answer])[-1]["marks"].items()


@pytest.mark.parametrize(
    ("extra", "headline", "safe"),
    [
        ({}, "One cell is safe.", None),
        ({"cut": ["left"], "mines": 99}, "One cell is safe.", [2]),
        ({"cut": ["left", "right"]}, "No cell here is certain to be safe.", []),
    ],
)
def test_a_cut_side_is_no_wall(extra, headline, safe):
    question = {"width": 5, "height": 3, "mines": 2, "cells": "999991111100000"} | extra
    answer = client.answer("analysis", question)
    assert (answer["headline"], answer["marks"].get("safe")) == (headline, safe)
    assert bool(answer["odds"]["cells"]) == (not extra)


def test_estimates_are_marked(monkeypatch):
    monkeypatch.setattr(analysis, "solve", lambda position: solve_within(position, 1))
    answer = client.answer("analysis", sent("5x5x6 HHHHH H2H3H HHHHH H2H2H HHHHH"))
    assert "~ marks an estimate" in answer["summary"]
    assert answer["odds"]["cells"][0].startswith("~")
