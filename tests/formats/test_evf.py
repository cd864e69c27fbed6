"""The EVF that we write."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from minewise.coach.review import review
from minewise.formats import read, write
from minewise.rules import InputError, Move, MoveKind, Replay, Size
from tests.coach.review.players import played
from tests.formats.makers import GAME, LAYOUT, MOVES

SIZE = Size(12, 7, 14)
EARLY = tuple(Move(0, kind, (0, 1)) for kind in ("chord", "flag", "reveal", "chord", "flag"))
PEER = """
import json, sys, ms_toollib
for line in sys.stdin:
    video = ms_toollib.EvfVideo(raw_data=bytes.fromhex(line))
    video.parse()
    claims = [video.is_completed, video.is_official, video.is_fair]
    video.analyse()
    video.current_time = 1e8
    found = [video.is_completed, video.rtime_ms, video.bbbv, video.bbbv_solved]
    print(json.dumps([video.column, video.row, video.player_identifier, *claims, *found]))
"""


def whole(found):
    """A review as plain values, since comments are equal only to themselves."""
    return vars(found) | {"comments": list(map(vars, found.comments))}


@pytest.mark.parametrize(
    "game",
    [
        played(Size.parse("expert"), 1, slips=0.05, charmed=True),
        played(SIZE, 2, slips=0.3),
        replace(GAME, moves=EARLY + MOVES[:3], player="王 Zoë 🚩"),
        Replay(LAYOUT, ()),
    ],
    ids=["won", "lost", "unfinished", "not begun"],
)
def test_our_own_game_exported_and_read_again_gives_the_same_review(game):
    again = read(write(game, "evf")).value
    assert (again.layout, again.moves, again.player) == (game.layout, game.moves, game.player)
    assert whole(review(again)) == whole(review(game))


def test_ms_toollib_plays_our_files_to_the_same_result_and_finds_no_claim_to_be_official():
    games = [played(SIZE, seed, slips=0.1, charmed=seed % 2) for seed in range(30)]
    games += [replace(GAME, moves=EARLY + MOVES, player="王"), replace(GAME, moves=MOVES[:2])]
    files = "\n".join(write(game, "evf").hex() for game in games)
    answers = subprocess.check_output([sys.executable, "-c", PEER], input=files, text=True)
    for game, answer in zip(games, answers.splitlines(), strict=True):
        found, size = review(game), game.layout.size
        won = found.result == "win"
        expected = [size.width, size.height, game.player, won, False, False, won]
        assert json.loads(answer) == [*expected, found.time_ms, found.bbbv, found.bbbv_solved]


def test_a_name_cannot_shift_the_fields_after_it():
    assert read(write(replace(GAME, player="a\0b\ud800"), "evf")).value.player == "ab?"


def test_what_evf_cannot_hold_is_refused():
    longest = 2**24 - 1
    write(replace(GAME, moves=(MOVES[0], replace(MOVES[1], time_ms=longest))), "evf")
    with pytest.raises(InputError, match="longer than 4 hours and 39 minutes"):
        write(replace(GAME, moves=(MOVES[0], replace(MOVES[1], time_ms=longest + 1))), "evf")
    mine = Move(9, MoveKind.REVEAL, (0, 1))
    with pytest.raises(InputError, match="the one lost at move 2"):
        write(Replay(LAYOUT, (MOVES[0], mine, MOVES[3]), lives=3), "evf")
