from random import Random

import pytest

from minewise.race import Opponent, Timing, deal
from minewise.race.log import SIZE, Action, Beat, Play, Rematch, Resign
from tests.race.table import ADA, BO, Table, racing, replay_of


def lose_a_life(table, link, column):
    table.wait(3000, present=(ADA, BO))
    table.play(link, "reveal", 2, column)


def test_a_countdown_starts_both_at_once_and_neither_sees_the_field_before():
    table = Table()
    table.join(ADA)
    table.join(BO)
    table.give(Beat(ADA))
    table.wait(2999)
    table.play(ADA, "reveal", 8, 0)
    assert [(table.view(link).phase, table.view(link).you.cells) for link in (ADA, BO)] == [
        ("countdown", "")
    ] * 2
    table.wait(1)
    ada, bo = table.view(ADA), table.view(BO)
    assert (ada.phase, ada.starts_at) == (bo.phase, bo.starts_at) == ("racing", table.now)
    assert ada.you.cells == bo.you.cells == "0" * 10 + "2333333332" + "9" * 120


def test_the_open_area_leaves_most_of_a_10x14_field_with_22_mines_to_do():
    for seed in range(300):
        table = racing(opening=deal(Opponent.FRIEND, Timing(), Random(seed)))
        cells = table.view(ADA).you.cells
        assert (len(cells), len(table.race.round.layout.mines)) == (140, 22)
        assert 15 <= 140 - cells.count("9") <= 118 / 3
        assert cells[table.race.opening.start] == "0"


def test_a_mine_costs_a_life_and_freezes_opening_for_three_seconds_but_not_flags():
    table = racing()
    table.play(ADA, "reveal", 2, 0)
    you = table.view(ADA).you
    assert (you.lives, you.frozen_until, table.cell(ADA, 2, 0)) == (2, table.now + 3000, "b")
    table.wait(2999)
    table.play(ADA, "flag", 2, 1)
    table.play(ADA, "reveal", 3, 0)
    assert (table.cell(ADA, 2, 1), table.cell(ADA, 3, 0)) == ("a", "9")
    table.wait(1)
    table.play(ADA, "reveal", 3, 0)
    assert table.cell(ADA, 3, 0) == "3"
    assert (table.view(BO).you.lives, table.cell(BO, 2, 0)) == (3, "9")


def test_a_chord_on_several_mines_costs_one_life_and_a_frozen_chord_does_nothing():
    table = racing()
    table.play(ADA, "reveal", 3, 5)
    for column in (4, 5, 6):
        table.play(ADA, "flag", 4, column)
    table.play(ADA, "chord", 3, 5)
    assert table.view(ADA).you.cells.count("b") == 3
    assert table.view(ADA).you.lives == 2
    table.play(ADA, "flag", 2, 3)
    for column in (4, 5):
        table.play(ADA, "unflag", 4, column)
    table.play(ADA, "chord", 3, 4)
    assert table.cell(ADA, 3, 3) == "9"
    table.wait(3000)
    table.play(ADA, "chord", 3, 4)
    assert table.cell(ADA, 3, 3) == "3", "two exploded mines and a flag make its number"


def test_an_exploded_mine_counts_against_the_flags_left():
    table = racing()
    table.play(ADA, "reveal", 2, 0)
    for index in range(30, 60):
        table.play(ADA, "flag", *SIZE.cell(index))
    assert table.view(ADA).you.cells.count("a") == 21


def test_the_first_to_clear_wins_even_within_one_millisecond():
    table = racing()
    for link in (ADA, BO):
        table.clear(link, leaving=[(13, 9)])
    table.play(BO, "reveal", 13, 9)
    table.play(ADA, "reveal", 13, 9)
    assert (table.verdict(ADA), table.verdict(BO)) == (("lost", "cleared"), ("won", "cleared"))
    assert table.view(ADA).result.why == "Your rival cleared the field first."
    assert table.cell(ADA, 13, 9) == "9"


def test_a_player_out_of_lives_loses():
    table = racing()
    for column in range(3):
        assert table.verdict(ADA) is None
        lose_a_life(table, ADA, column)
    assert (table.verdict(ADA), table.verdict(BO)) == (("lost", "lives"), ("won", "lives"))


@pytest.mark.parametrize(("opened", "outcome"), [(0, "lost"), (1, "draw"), (2, "won")])
def test_after_five_minutes_more_open_cells_win(opened, outcome):
    table = racing()
    table.play(BO, "reveal", 3, 9)
    for column in range(opened):
        table.play(ADA, "reveal", 3, column)
    table.wait(299_999, present=(ADA, BO))
    assert table.verdict(ADA) is None
    table.wait(1)
    assert table.verdict(ADA) == (outcome, "time")
    assert table.view(ADA).result.time_ms == 300_000


@pytest.mark.parametrize(("early", "verdict"), [(1, ("lost", "lives")), (0, ("won", "time"))])
def test_the_last_life_goes_as_time_runs_out(early, verdict):
    table = racing()
    table.play(ADA, "reveal", 3, 0)
    lose_a_life(table, ADA, 0)
    lose_a_life(table, ADA, 1)
    table.wait(294_000 - 1, present=(ADA, BO))
    table.now += 1 - early
    table.play(ADA, "reveal", 2, 2)
    assert table.verdict(ADA) == verdict


def test_a_player_may_resign_and_a_race_is_decided_once():
    table = racing()
    table.give(Resign(ADA))
    table.give(Resign(BO))
    assert (table.view(ADA).result.why, table.verdict(BO)) == ("You resigned.", ("won", "resigned"))


def test_a_number_that_was_seen_or_comes_too_soon_is_ignored():
    table = racing()
    flag, unflag = (
        Play(ADA, number, Action(kind), 50) for number, kind in ((1, "flag"), (2, "unflag"))
    )
    for command in (unflag, flag, flag):
        table.give(command)
    assert (table.view(ADA).you.acked, table.cell(ADA, 5, 0)) == (1, "a")
    for command in (unflag, flag):
        table.give(command)
    assert (table.view(ADA).you.acked, table.cell(ADA, 5, 0)) == (2, "9")


def test_a_command_from_no_seat_changes_nothing():
    table = racing()
    before = table.view(ADA), table.view(BO)
    for command in (Play(3, 1, Action.REVEAL, 20), Resign(3)):
        table.give(command)
    assert (table.view(ADA), table.view(BO)) == before


def test_a_rematch_needs_both_and_a_decided_race():
    table = racing()
    table.give(Rematch(ADA, "EARLY"))
    table.give(Resign(ADA))
    table.give(Rematch(BO, "FIRST"))
    assert (table.view(ADA).rival.wants_rematch, table.view(ADA).rematch_code) == (True, None)
    table.give(Rematch(ADA, "SECOND"))
    table.give(Rematch(BO, "AGAIN"))
    assert table.view(ADA).rematch_code == table.view(BO).rematch_code == "SECOND"


def test_ones_own_side_replays_to_the_same_field():
    table = racing()
    table.play(ADA, "reveal", 2, 0)
    table.play(ADA, "reveal", 8, 0)
    table.play(ADA, "flag", 2, 1)
    table.play(ADA, "flag", 2, 1)
    table.wait(3000)
    table.play(ADA, "reveal", 3, 0)
    side = table.side(ADA)
    *_, last = replay_of(table.race, side).turns()
    assert (last.after, last.move.time_ms) == (side.field.position, 3000)
