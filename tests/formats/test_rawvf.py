import re
from dataclasses import replace

import pytest

from minewise.coach.review import review
from minewise.formats import read
from minewise.rules import Layout, Move, MoveKind, Replay, Size
from tests.formats.makers import EVENTS, GAME, LAYOUT, clicks, rawvf, refusal

TEXT = rawvf().decode()


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.rstrip(),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n\n"),
        TEXT.replace(" ", "\t"),
        TEXT.replace(".", ","),
        TEXT.replace("Events:\n", ""),
        TEXT.upper().replace("ANN", "Ann"),
        f"My game\n```\nSkin:\n{TEXT}```",
        re.sub("(?m)^", "> ", TEXT),
        TEXT.replace("0 l", " l"),
        TEXT.replace(" (", " 9 9 (").replace(")\n", ") (l)\n"),
        TEXT.replace(")\n", ")\nnumber1 1 1\npressed 2 1\n0.000 start\nsx 3\nA remark\n") + "won",
    ],
)
def test_its_writers_differ_and_the_game_is_the_same(text):
    assert read(text.encode()).value == GAME


@pytest.mark.parametrize(
    ("encoding", "player"),
    [
        *[(each, "Zoë 王") for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")],
        ("gbk", "无名氏"),
        ("cp1252", "Jürgen"),
        ("cp1252", "René"),
    ],
)
def test_the_encoding_is_worked_out(encoding, player):
    assert read(TEXT.replace("Ann", player).encode(encoding)).value == replace(GAME, player=player)


def test_the_settings_that_affect_play_are_followed():
    doubled = [(ms - 5000, kind, 2 * x, 2 * y) for ms, kind, x, y in EVENTS]
    assert read(rawvf(events=doubled, SquareSize=32)).value == GAME
    again = read(rawvf(events=EVENTS[:2] * 2, SuperClick="On")).value
    assert [move.kind for move in again.moves] == ["reveal", "chord"]
    assert len(read(rawvf(events=EVENTS[3:5] * 3, QuestionMarks="on")).value.moves) == 2


def test_what_the_header_claims_does_not_change_the_game():
    reading = read(rawvf(Time="0.5", BBBV=1, Status="lost", Level="expert", Mines=99))
    assert reading.value == GAME
    assert reading.notes[0] == "The header's mine count is wrong: the board has 2."


def test_a_win_that_the_moves_do_not_reach_is_pointed_out():
    reading = read(rawvf(events=EVENTS[:-1], Status="won"))
    assert review(reading.value).result == "unfinished"
    assert "may be cut" in reading.notes[0]
    assert not read(rawvf(Status="won", Mines=2)).notes


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rawvf(Mode="Cheat"), "other rules (Mode: cheat)"),
        (rawvf(Level="Marathon"), "other rules (Level: marathon)"),
        (TEXT + "Board:\n00000", "Line 22 starts a second board"),
        (TEXT * 2, "starts a second board"),
        (TEXT.replace("Height: 3\n", ""), "does not give its Height"),
        (rawvf(Width="five"), "Width must be a whole number, not 'five'"),
        (rawvf(Width=6), "Line 5 has 5 cells, but Width is 6."),
        (rawvf(Height=4), "it has 3 of its 4 rows"),
        (rawvf(Height=2), "Line 7 is a row of the board"),
        (rawvf(Width=101), "101x3, past the limit of 100x100"),
        (rawvf(SquareSize=0), "0 pixels wide"),
        (TEXT.replace("0*000", "0x000"), "Line 5 has 'x' in the board"),
        (TEXT.replace("rc (24 8)", "rc (24)"), "Line 12 is not a mouse event"),
        *[
            (TEXT.replace("rc (24 8)", click), "Line 12 is not a mouse event")
            for click in ("xc (24 8)", "click 2 1 (24 8)", "(24 8)", "r 2 1", "zz")
        ],
        (TEXT[:-3], "cut short, in the middle of line 21"),
        (TEXT[: TEXT.index("0000*")], "it has 2 of its 3 rows"),
        ("RawVF_Version: Rev6\nProgram: A", "cut short: it has no line `Board:`"),
    ],
)
def test_a_fault_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


@pytest.mark.parametrize("numbers", [(1, 1, 0), (60, 36, 540), (100, 100, 10)])
def test_a_size_past_our_own_is_reviewed(numbers):
    layout = Layout.seeded(Size(*numbers), "any", (0, 0))
    found = review(read(rawvf(layout, EVENTS[:2])).value)
    assert [move.verdict for move in found.moves] == ["opening"]


def test_a_file_cut_anywhere_but_at_the_end_of_a_line_is_refused():
    for length in range(TEXT.index("Events:"), len(TEXT)):
        if "\n" not in TEXT[length - 1 : length + 1]:
            assert "cut short" in refusal(TEXT[:length]), length


def test_more_flags_than_mines_are_reviewed():
    flags = [Move(0, MoveKind.FLAG, (1, column)) for column in range(5)]
    replay = read(rawvf(events=clicks(flags))).value
    assert replay == Replay(LAYOUT, tuple(flags), "Ann")
    assert all(move.planted for move in review(replay).moves)


def test_moves_are_the_limit():
    most = rawvf(events=[]) + b"0 rc (0 0)\n" * 100_000
    assert len(read(most).value.moves) == 100_000
    assert "limit of 100,000 moves" in refusal(most + b"0 rc (0 0)\n")
