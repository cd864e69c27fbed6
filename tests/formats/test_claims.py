"""What a replay file says of its game, held against the game that its clicks play."""

from dataclasses import replace

import pytest

from minewise.formats import read, write
from minewise.rules import Move, MoveKind
from tests.formats.makers import BINARY, EVENTS, GAME, LAYOUT, MOVES, avf, evf, mvf, rawvf, refusal

LOST = [*EVENTS[:2], (700, "lc", 24, 8), (800, "lr", 24, 8)]
TRUE = {"Time": "2.34", "BBBV": LAYOUT.bbbv, "Mines": 2, "Status": "won"}


def remarks(data):
    return " ".join(read(data).notes)


@pytest.mark.parametrize(
    "data",
    [
        rawvf(**TRUE) + b"number1 1 1\nwon\n",
        rawvf(Time="3,34"),
        rawvf(events=LOST, Status="loss") + b"0.800 blast\n",
        rawvf(Time="", BBBV="?", Status="over"),
        write(GAME, "evf"),
        write(replace(GAME, moves=MOVES[:2]), "evf"),
        write(replace(GAME, moves=(MOVES[0], Move(9, MoveKind.REVEAL, (0, 1)))), "evf"),
    ],
    ids=range(7),
)
def test_true_claims_get_no_remark(data):
    assert remarks(data) == ""


@pytest.mark.parametrize(
    ("data", "remark"),
    [
        (rawvf(Time=5), "a time of 5.000 s, but the moves take 2.340 s"),
        (rawvf(Status="lost"), "was not won, but the moves win it"),
        (rawvf(events=LOST, Status="won"), "claims a win, but the moves hit a mine"),
        (rawvf(events=EVENTS[:2]) + b"won\n", "claims a win, but the moves stop short"),
        (rawvf(events=EVENTS[:2]) + b"boom\n", "stop short of its end"),
        (rawvf(events=EVENTS[:2], Time=9), "given up"),
        (rawvf() + b"number3 1 1\n", "shows a 3 at row 1, column 1"),
        (rawvf().replace(b"0.500", b"9.500"), "times run backwards"),
        (avf(events=EVENTS[:2]), "stop short of its end"),
        (avf(), "a time of 77.000 s"),
        (evf(), "a time of 0.077 s"),
        (evf(events=LOST), "the moves hit a mine"),
        (evf(mode=99), "mode is unknown"),
        (mvf(events=LOST), "0 of the 3BV was solved, but the moves solve 1"),
        (BINARY["RMV"](events=LOST), "the moves hit a mine"),
        (rawvf(BBBV=999), f"a 3BV of 999, but the mines make {LAYOUT.bbbv}"),
        *[(make(), "a 3BV of 999") for make in BINARY.values()],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_claim_that_the_game_does_not_bear_out_gets_a_remark(data, remark):
    assert remark in remarks(data)


@pytest.mark.parametrize(
    "data",
    [evf().replace(b"\x40\x02", b"\x40\x00"), avf().replace(b"\1\2\3\5", b"\1\2\1\2")],
    ids=["one bit lost", "one mine twice"],
)
def test_a_field_that_lacks_one_of_its_mines_is_refused(data):
    assert "mine count of 2, but its field has 1" in refusal(data)
