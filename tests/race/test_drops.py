"""Moves that a drop held up, and time in which no server ran the race."""

import pytest

from minewise.race import Opponent, Timing
from minewise.race.log import Leave, Open, Resign
from tests.race.table import ADA, BO, MINES, START, Table, racing

ADA_AGAIN = 11


def kinds_played(table):
    return [(time_ms, kind) for time_ms, kind, _ in table.side(ADA).moves[1:]]


def test_delayed_moves_behind_a_mine_wait_for_each_thaw_and_keep_their_order():
    table = racing()
    for move in (
        ("reveal", 2, 0),
        ("reveal", 3, 0),
        ("flag", 2, 5),
        ("reveal", 2, 1),
        ("reveal", 3, 1),
    ):
        table.play(ADA, *move, delay=20_000)
    assert (table.view(ADA).you.acked, len(table.view(ADA).you.waiting)) == (5, 4)
    assert table.race.next_tick == table.now + 3000
    table.wait(6000, present=(ADA, BO))
    assert kinds_played(table) == [
        (0, "reveal"),
        (3000, "reveal"),
        (3000, "flag"),
        (3000, "reveal"),
        (6000, "reveal"),
    ]
    assert (table.view(ADA).you.lives, table.view(ADA).you.waiting) == (1, [])


@pytest.mark.parametrize(
    ("mine_delay", "next_delay", "played"),
    [(200, 200, False), (5000, 200, True), (200, 2000, True)],
)
def test_only_a_drop_lets_a_reveal_wait_out_a_freeze(mine_delay, next_delay, played):
    table = racing()
    table.play(ADA, "reveal", 2, 0, delay=mine_delay)
    table.wait(2000)
    table.play(ADA, "reveal", 3, 0, delay=next_delay)
    table.wait(1000)
    assert (table.cell(ADA, 3, 0) != "9") == played


def test_moves_that_the_end_came_before_are_counted():
    table = racing()
    for cell in (2, 0), (3, 0), (3, 1):
        table.play(ADA, "reveal", *cell, delay=20_000)
    table.give(Resign(BO))
    table.play(ADA, "reveal", 3, 2, delay=20_000)
    table.wait(4000)
    assert (table.view(ADA).result.unplayed, table.view(ADA).you.waiting) == (3, [])
    assert kinds_played(table) == [(0, "reveal")]


def against_the_computer(version=2):
    table = Table(opening=Open(version, Opponent.EASY, Timing(), MINES, START))
    table.join(ADA)
    table.wait(3000, present=[ADA])
    return table


def test_a_race_that_no_server_ran_for_a_minute_has_no_winner_and_says_why():
    table = against_the_computer()
    table.now += 63_000
    table.join(ADA_AGAIN, "player 1")
    result = table.view(ADA_AGAIN).result
    assert (result.outcome, result.outage) == ("void", True)
    assert result.why == "The server was down for too long, so this race does not count."


@pytest.mark.parametrize(("then", "verdict"), [(59_000, None), (61_000, ("lost", "absent"))])
def test_a_shorter_outage_takes_nothing_from_the_time_to_come_back(then, verdict):
    table = against_the_computer()
    table.now += 55_000
    table.join(BO)
    table.wait(then)
    table.join(ADA_AGAIN, "player 1")
    assert table.verdict(ADA_AGAIN) == verdict


def test_an_outage_after_the_end_changes_nothing():
    table = against_the_computer()
    table.give(Leave(ADA))
    table.wait(60_000)
    table.now += 100_000
    table.join(ADA_AGAIN, "player 1")
    assert table.verdict(ADA_AGAIN) == ("lost", "absent")


def test_a_gap_in_a_log_of_version_1_is_no_outage():
    table = against_the_computer(version=1)
    table.now += 63_000
    table.join(ADA_AGAIN, "player 1")
    assert table.verdict(ADA_AGAIN) == ("lost", "absent")
