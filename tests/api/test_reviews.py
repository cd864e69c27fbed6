"""The review's two questions: a whole game, and the odds at one move."""

import json

import msgspec
import pytest

from minewise.api import handle
from minewise.api.wire import SentPosition, SentReplay
from minewise.coach.review import review
from minewise.rules import Move, MoveKind, Replay, Size
from tests.api import client
from tests.coach.review.players import played
from tests.drawing import field_from, layout_from

GAME = {"width": 3, "height": 2, "mines": [0], "moves": [[0, "reveal", 5], [9, "reveal", 0]]}


def test_the_answer_has_each_moves_verdict_and_what_it_revealed():
    replay = played(Size.parse("medium"), 3, slips=0.2, lives=3)
    answer, found = client.answer("review", SentReplay.of(replay)), review(replay)
    comments = [answer["comments"][place] for place in answer["commentOf"]]
    assert [each["verdict"] for each in comments] == [move.verdict for move in found.moves]
    assert comments[answer["keyMove"]]["sentence"] == found.summary
    for at, turn in enumerate(replay.turns()):
        revealed = {cell for cell, move in enumerate(answer["revealedAt"]) if move == at}
        cells = turn.outcome.opened + turn.outcome.exploded
        assert revealed == set(map(replay.layout.size.index, cells))


def test_a_further_move_adds_only_a_few_bytes_to_the_answer():
    def length(flags):
        game = {"width": 100, "height": 100, "mines": [0], "moves": [[0, "flag", 7]] * flags}
        return len(handle("review", msgspec.json.encode(game)))

    assert length(2000) - length(1000) == 2 * 1000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": [[0, "reveal", 6]]}, "Move 1 is off the field, which has 6 cells."),
        ({"moves": [[0, "reveal", 5], [0, "flag", -1]]}, "Move 2 is off the field"),
        ({"moves": [[5, "flag", 1], [4, "flag", 1]]}, "Move 2 is timed earlier"),
        ({"moves": [[0, "reveal", 0], [0, "flag", 1]]}, "Move 2 comes after the game had ended."),
        ({"moves": [[0, "dig", 1]]}, "'dig'"),
        ({"moves": [[0, "flag", 1]] * 100_001}, "limit of 100,000 moves"),
        ({"mines": [6]}, "A mine is off the field"),
        ({"mines": [1, 1]}, "Two mines lie in one cell."),
        ({"mines": list(range(6))}, "Every cell is a mine"),
        ({"width": 101}, "Columns must be from 1 to 100, not 101."),
        ({"lives": 4}, "lives"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_game_is_refused_with_the_cause(change, cause):
    assert cause in client.refusal("review", GAME | change)


def test_a_files_faults_are_mended_before_it_is_handed_to_the_page():
    moves = [(-5, "flag", (0, 1)), (9, "flag", (0, 1)), (8, "reveal", (0, 0)), (9, "flag", (0, 1))]
    made = tuple(Move(time_ms, MoveKind(kind), cell) for time_ms, kind, cell in moves)
    sent = SentReplay.of(Replay(layout_from("* . ."), made))
    assert json.loads(msgspec.json.encode(sent.moves)) == [
        [0, "flag", 1],
        [9, "flag", 1],
        [9, "reveal", 0],
    ]


def test_the_odds_say_0_and_100_only_where_that_is_certain():
    def odds(drawing):
        return client.answer("review/odds", SentPosition.of(field_from(drawing).position))

    wall = odds("""
        . . . . . .
        * x . * . .
        1 1 2 * * .
        0 0 1 . * .
    """)
    assert wall["cells"][6:9] == ["23", "77", "0"]
    assert wall["cells"][:6] == [""] * 6
    assert wall["note"].startswith("Risk in %; elsewhere ")
    assert odds("1 * . .")["cells"] == ["", "100", "0", "0"]
    sparse = odds("\n".join(["1 * " + ". " * 98, ". " * 100, ". " * 99 + "*"]))
    assert sparse["note"].endswith("elsewhere <1%")
