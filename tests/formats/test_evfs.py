"""Sets of replays."""

from dataclasses import replace

import pytest

from minewise.formats import read, read_all, replay_set, write
from minewise.formats.evfs import Summary
from minewise.rules import InputError
from tests.cli.commands import refusal as command_refusal
from tests.cli.commands import run
from tests.formats.makers import GAME, MOVES, evfs, rawvf, refusal

SHORT = replace(GAME, moves=MOVES[:2])
FIRST, SECOND = write(GAME, "evf"), write(SHORT, "evf")
SET = evfs(FIRST, SECOND)


def test_each_game_can_be_had_and_the_first_says_that_there_are_more():
    assert (read(SET).value, read(SET, game=2).value) == (GAME, SHORT)
    assert read(SET).notes == ("This is game 1 of the 2 in the file.",)
    assert replay_set(SET).summaries() == [
        Summary(5, 3, 2, True, 2340),
        Summary(5, 3, 2, False, 500),
    ]
    with pytest.raises(InputError, match="no game 3: the file holds 2"):
        read(SET, game=3)


def test_a_damaged_game_does_not_cost_the_others():
    first, damaged, last = read_all(evfs(FIRST, FIRST[:-9], SECOND))
    assert (first.value, last.value) == (GAME, SHORT)
    assert str(damaged) == "Game 2 of 3: The EVF replay is cut short."


def test_any_other_file_holds_one_thing():
    assert [reading.value for reading in read_all(rawvf())] == [GAME]


def test_a_cut_set_keeps_its_whole_games_and_says_that_it_is_cut():
    assert read(SET[:-50]).notes == ("The set is cut short or damaged after game 1.",)
    assert "holds no whole game" in refusal(SET[:40])
    assert "holds no whole game" in refusal(evfs(), "empty.evfs")
    assert "newer than version 0" in refusal(b"\x09" + SET[1:], "new.evfs")


def test_the_commands_take_the_number_of_a_game(tmp_path):
    assert "game 1 of the 2 in the file.\n--game N" in run("review", "-", given=SET)[1]
    assert '"unfinished"' in run("review", "-", "--game", 2, "--json", given=SET)[1]
    assert "before move 2 of 2" in run("solve", "-", "--game", 2, given=SET)[1]
    run("convert", "-", tmp_path / "second.evf", "--game", 2, given=SET)
    assert (tmp_path / "second.evf").read_bytes() == SECOND
    assert "not a set of replays" in command_refusal("review", "-", "--game", 2, given=FIRST)
