from dataclasses import replace

import pytest

from minewise.rules import Layout, Move, MoveKind, Replay, Size
from minewise.solver import solve
from minewise.training.attribution import attribute
from minewise.training.pace import hesitations, pace_of
from tests.coach.review.players import played, reaching
from tests.training.patterns import ONE_TWO, ONE_TWO_ONE
from tests.training.simulated import SINGLE, Player, play

REVEAL, FLAG, CHORD = MoveKind


def last_ideas(replay, count):
    return [wait.idea for wait in attribute(replay).waits[-count:]]


def test_a_flag_is_put_down_to_the_pattern_that_it_needed():
    assert last_ideas(reaching(ONE_TWO_ONE, (FLAG, (1, 2))), 1) == ["1-2-1"]


def test_a_pattern_is_charged_once_however_many_moves_it_gives():
    replay = reaching(ONE_TWO_ONE, (FLAG, (1, 2)), (FLAG, (1, 4)), (REVEAL, (1, 3)))
    first, *rest = last_ideas(replay, 3)
    assert first == "1-2-1"
    assert set(rest) <= {None, *SINGLE}


def test_of_several_ideas_behind_a_move_the_hardest_is_charged_unless_it_was_used():
    both = reaching(ONE_TWO, (FLAG, (1, 3)))
    assert last_ideas(both, 1) == ["1-2"]
    assert last_ideas(reaching(ONE_TWO, (REVEAL, (1, 2)), (FLAG, (1, 3))), 2) == [
        "1-1",
        "all-mines",
    ]


def test_thinking_through_idle_clicks_counts_for_the_move_that_follows():
    replay = reaching(ONE_TWO_ONE, (CHORD, (2, 3)), (FLAG, (1, 2)))
    *before, idle, flag = replay.moves
    slow = (replace(idle, time_ms=idle.time_ms + 3000), replace(flag, time_ms=flag.time_ms + 3000))
    game = attribute(replace(replay, moves=(*before, *slow)))
    assert (game.waits[-1].idea, game.waits[-1].ms) == ("1-2-1", 3100)
    assert game.idle_ms[len(before)] == 100


def test_a_blunder_is_put_down_to_the_idea_that_showed_the_mine():
    mistake = attribute(reaching(ONE_TWO_ONE, (REVEAL, (1, 2)))).mistakes[-1]
    assert (mistake.topic, mistake.fatal, mistake.move.cell) == ("1-2-1", True, (1, 2))


def test_a_chord_on_a_wrong_flag_goes_wrong_at_the_flag():
    mistake = attribute(reaching(ONE_TWO_ONE, (FLAG, (1, 3)), (CHORD, (2, 2)))).mistakes[-1]
    assert (mistake.topic, mistake.fatal, mistake.move.kind) == ("1-2-1", True, FLAG)
    assert mistake.position.is_covered((1, 3))


@pytest.mark.parametrize("seed", range(12))
def test_an_idea_is_claimed_only_for_what_was_certain_and_none_is_left_out(seed):
    game = attribute(played(Size(9, 7, 13), seed, slips=0.03, charmed=True))
    for wait in game.waits:
        move, odds = game.moves[wait.at], solve(wait.position)
        is_certain = move.move.cell in odds.mines if move.planted else move.verdict == "safe"
        assert is_certain == (wait.is_known or wait.idea not in (None, "guessing"))
        if wait.idea not in (None, "guessing", *SINGLE) and not move.planted:
            assert move.judgement.hard


def test_the_mistake_that_lost_the_game_counts_however_many_came_before(monkeypatch):
    monkeypatch.setattr("minewise.training.attribution._MOST_MISTAKES", 2)
    size, lone = Size(30, 8, 9), [(4, column) for column in range(1, 28, 3)]
    mines = frozenset((row, column + 1) for row, column in lone)
    cells = [(3, 1), (3, 2), *lone, min(mines)]
    moves = tuple(Move(100 * at, REVEAL, cell) for at, cell in enumerate(cells))
    game = attribute(Replay(Layout(size, mines), moves))
    assert [mistake.fatal for mistake in game.mistakes] == [False, False, True]


def test_a_far_move_is_not_a_slow_one():
    replay = play(Player(flags=False), 1).timed(1)
    waits = attribute(replay).waits
    pace = pace_of(waits)
    assert pace.usual_ms(replace(waits[0], travel=20)) > 1.5 * pace.usual_ms(
        replace(waits[0], travel=1)
    )


def test_only_a_wait_far_beyond_the_players_own_pace_is_a_hesitation():
    game = play(Player(flags=True), 1)
    plain, paused = (attribute(game.timed(1, extra)) for extra in ({}, {"1-1": 6000}))
    assert "1-1" in {wait.idea for wait in hesitations(paused)} - {
        wait.idea for wait in hesitations(plain)
    }
    slowly = attribute(game.timed(1, tempo=8))
    assert len(hesitations(slowly)) < sum(wait.ms > 1500 for wait in slowly.waits) / 10


def test_the_wait_after_a_mine_in_a_race_is_put_down_to_nothing():
    replay = reaching(ONE_TWO_ONE, (REVEAL, (1, 2)), (REVEAL, (1, 1)), (FLAG, (1, 0)), lives=3)
    assert [wait.move.cell for wait in attribute(replay).waits] == [(1, 2), (1, 0)]


def test_flags_before_the_first_reveal_take_no_time():
    replay = reaching(ONE_TWO_ONE, (REVEAL, (1, 3)))
    early = replace(replay, moves=(Move(0, FLAG, (0, 0)), *replay.moves))
    assert [wait.move.cell for wait in attribute(early).waits] == [(1, 3)]
