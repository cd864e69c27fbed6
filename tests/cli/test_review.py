import os
import subprocess
from dataclasses import replace

import pytest

from minewise import fewest_clicks
from minewise.formats import write
from minewise.rules import Move, MoveKind
from tests.cli.commands import json_lines, output_of, refusal, run
from tests.formats.makers import EVENTS, GAME, LAYOUT, MOVES, clicks, rawvf
from tests.serving import MINEWISE

BLUNDER = (Move(0, MoveKind.REVEAL, (2, 0)), Move(4200, MoveKind.REVEAL, (0, 4)))
BLUNDER += (Move(4500, MoveKind.REVEAL, (2, 4)),)


def test_json_has_exactly_the_documented_keys():
    (found,) = json_lines("review", "-", given=rawvf(events=clicks(MOVES[:2])))
    assert found == {
        "width": 5,
        "height": 3,
        "mines": 2,
        "result": "unfinished",
        "time_ms": 500,
        "bbbv": LAYOUT.bbbv,
        "bbbv_solved": 1,
        "clicks": 2,
        "fewest_clicks": len(fewest_clicks(LAYOUT)),
        "moves": [
            {"time_ms": 0, "kind": "reveal", "row": 0, "column": 0, "verdict": "opening"},
            {"time_ms": 500, "kind": "flag", "row": 0, "column": 1, "verdict": None},
        ],
    }


def test_the_report_gives_the_figures_and_draws_the_proof_that_was_missed():
    report = output_of("review", "-", given=rawvf(events=clicks(BLUNDER)))
    assert report.startswith("Lost after 4.500 s\nField     5x3/2\nPlayer    Ann\n")
    assert "The move that mattered\nMove 3 at 4.5 s, reveal row 3, column 5: Blunder\n" in report
    assert "::: dotted" in report
    assert "Worth practising" in report


@pytest.mark.parametrize(("events", "words"), [([], "No cell was"), (EVENTS[:2], "0.000 s")])
def test_a_game_with_no_moves_or_no_time_is_reported(events, words):
    assert words in output_of("review", "-", given=rawvf(events=events))


def test_a_note_is_in_the_report_but_not_in_the_json():
    assert "mine count is wrong" in output_of("review", "-", given=rawvf(Mines=3))
    code, output, errors = run("review", "-", "--json", given=rawvf(Mines=3))
    assert (code, output[0], "mine count is wrong" in errors) == (0, "{", True)


def test_a_players_name_stays_text():
    name = "\x1b]0;x\x07[red]:bomb:\u202e\x9b2J\r\nWon"
    report = output_of("review", "-", given=write(replace(GAME, player=name), "evf"))
    assert "Player    \\x1b]0;x\\x07[red]:bomb:\\u202e\\x9b2J\\r\\nWon\n" in report


def test_a_name_that_the_terminal_cannot_show_is_spelled_out():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [*MINEWISE, "review", "-"]
    assert b"\\u738b" in subprocess.check_output(command, input=rawvf(player="王"), env=ascii_only)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("4x1x1\nH1HH", "needs a replay, but this is a position"),
        ("?1?\n???", "needs a replay, but this is a position"),
        (write(LAYOUT, "mbf"), "needs a replay, but this is a layout"),
        (write(GAME, "evf")[:-5], "The EVF replay is cut short"),
    ],
)
def test_what_is_no_replay_gets_one_message(given, cause):
    assert cause in refusal("review", "-", given=given)
