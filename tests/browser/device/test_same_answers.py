"""The worker, in Chromium, gives the server's answers byte for byte."""

import base64
import json

import pytest

from minewise.api import reply
from minewise.coach.ideas import IDEAS
from minewise.solver import COMPILED, Technique
from tests.api import fair_games
from tests.browser.progress.stored import sample
from tests.device import questions
from tests.device.questions import ask_device, question
from tests.solver.positions import PLAYED

pytestmark = pytest.mark.skipif(not COMPILED, reason="Interpreted, the solver has less budget.")


def assert_same_answers(page, asked, refusals=0):
    asked = list(asked)
    native = [reply(*each) for each in asked]
    refused = [each.body for each in native if each.refused]
    assert len(refused) == refusals, refused
    for each, ours, its in zip(asked, native, ask_device(page, asked), strict=True):
        assert (its["refused"], json.loads(its["text"])) == (ours[0], json.loads(ours[1])), each
        assert its["text"].encode() == ours.body


@pytest.mark.parametrize("kind", [questions.odds, questions.hint, questions.analysis])
def test_positions(page, kind):
    assert len(PLAYED) == 250
    assert_same_answers(page, map(kind, PLAYED))


def test_reviews(page):
    fields = ["beginner", "intermediate", "expert", "expert", "13x7/24"] * 10
    games = [questions.played(field, seed, slips=0.02) for seed, field in enumerate(fields)]
    assert_same_answers(page, (question("review", game) for game in games))


def test_insights(page):
    games = [questions.played("intermediate", seed, slips=0.02) for seed in range(6)]
    summaries = json.loads(reply(*question("progress/games", {"games": games})).body)
    weeks = ["2030-01-07", "2030-01-14"] * 3
    asked = [
        question("progress/games", {"games": games}),
        question("progress/ranking", {"games": list(zip(weeks, summaries, strict=True))}),
        question("review/line", games[0]),
        question("review/insights", {"replay": games[1], "others": summaries}),
    ]
    assert_same_answers(page, asked)


def test_no_guess_fields(page):
    kinds = [("beginner",), ("expert",), ("30x16/130",), ("9x24/50",), ("medium", "advanced")]
    asked = (questions.no_guess(kind[0], seed, *kind[1:]) for seed, kind in enumerate(kinds * 10))
    assert_same_answers(page, asked)


def test_fair_games(page):
    games = [fair_games.played("16x16/56", seed, slips=0.03) for seed in range(8)]
    asked = [question("fair", asked) for game in games for asked, _ in game.asked]
    assert len(asked) > 15
    assert_same_answers(page, asked)


def test_drills(page):
    asked = (question("drill", {"idea": idea.value, "seed": "winter"}) for idea in Technique)
    assert_same_answers(page, asked)


def test_training(page):
    events = list(map(json.loads, sample("training-1.jsonl").splitlines()))
    game = json.loads(sample("replay-1.json"))["game"]
    rated = (
        {"rating": {"value": at, "deviation": 80}, "seed": "a"} for at in range(700, 2400, 100)
    )
    asked = [
        question("training/standing", {"events": events, "today": "2030-01-02"}),
        question("training/game-cards", {"id": "a", "ended": 1, "game": game}),
        question("training/card", {"card": events[0]["cards"][0], "answers": 3}),
        *(question("training/puzzle", each) for each in rated),
        *(question("training/sprint", {"idea": idea, "seed": "a"}) for idea in IDEAS),
    ]
    assert_same_answers(page, asked)


def test_files_in_and_out(page):
    game = questions.played("beginner", 1)
    asked = [
        ("read?name=field.mbf", bytes([5, 5, 0, 2, 0, 0, 3, 4])),
        ("read", "Mines: 1\n· 1 · ·\n· · · ·\n".encode("cp1252")),
        ("read", "4x1x1\nH1HH\n".encode("utf-16")),
        *(question("export", {"extension": kind, "replay": game}) for kind in ("mbf", "evf")),
    ]
    assert_same_answers(page, asked)


def test_refusals(page):
    asked = [("hint", b"{"), ("nonsense", b""), ("read", b"\0\1\2"), ("hint", b"[" * 100_000)]
    assert_same_answers(page, asked, refusals=4)


def test_a_binary_replay_is_said_to_need_the_server(page):
    export = question("export", {"extension": "evf", "replay": questions.played("beginner", 1)})
    file = base64.b64decode(json.loads(reply(*export).body))
    (answer,) = ask_device(page, [("read?name=game.evf", file)])
    assert answer["refused"]
    assert "read by a Minewise server" in answer["text"]
