"""The analyser's questions: reading, analysis and export."""

import base64
from urllib.parse import urlencode

import pytest

from minewise.api.analysis import AnalysisQuestion, answer_analysis
from minewise.api.wire import SentReplay
from minewise.coach import analysis
from minewise.formats import read
from minewise.rules import Position, Size
from minewise.solver.odds import solve_within
from tests.api import client
from tests.coach.review.players import played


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
    answer = answer_analysis(sent("5x5x6 HHHHH H2H3H HHHHH H2H2H HHHHH"))
    assert "~ marks an estimate" in answer.summary
    assert answer.odds.cells[0].startswith("~")


def test_what_a_paste_leaves_open_comes_back_as_data():
    first = client.answer("read", b"01P\n01H")
    assert (first["doubtful"], first["needsMines"]) == (["P"], True)
    again = client.answer('read?meanings={"P":"flag"}', b"01P\n01H")
    assert (again["doubtful"], again["position"]["cells"]) == ([], "01a019")


@pytest.mark.parametrize("extension", ["evf", "mbf"])
def test_a_game_is_written_as_a_file(extension):
    replay = played(Size.parse("medium"), 3)
    question = {"extension": extension, "replay": SentReplay.of(replay)}
    file = base64.b64decode(client.answer("export", question))
    value = read(file).value
    assert (value.layout if extension == "evf" else value) == replay.layout


@pytest.mark.parametrize(
    ("query", "body", "message"),
    [
        ({}, b"", "empty"),
        ({}, b"1H\n" * 1_500_000, "limit of 4 MB"),
        ({"name": "cut.rmv"}, b"*rmv\x00\x01\x00", "RMV"),
        ({"meanings": "[1]"}, b"1H", "meanings cannot be read"),
        ({"meanings": '{"H":"hat"}'}, b"1H", "cannot mean 'hat'"),
        ({"game": "two"}, b"1H", "must be a whole number"),
    ],
    ids=["empty", "oversized", "cut", "no mapping", "no meaning", "no number"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(query, body, message):
    assert message in client.refusal(f"read?{urlencode(query)}", body)
