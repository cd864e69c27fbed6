from minewise.race import Opponent, Refusal
from minewise.race.log import Resign, Select
from minewise.race.standings import standings_of
from tests.race.rooms import Room
from tests.race.table import replay_of


def team(players=2):
    return Room(players, Opponent.COOP).start()


def test_eight_play_and_the_ninth_watches():
    assert (team(9).view(8).in_round, team(9).view(9).no_seat) == (True, Refusal.FULL)


def test_all_share_the_field_the_flags_and_the_lives_and_only_one_is_frozen():
    room = team()
    room.play(1, "flag", 2, 1)
    room.play(1, "reveal", 2, 0)
    room.play(2, "reveal", 3, 0)
    one, other = room.view(1).you, room.view(2).you
    assert (one.cells, one.lives) == (other.cells, 2)
    assert [room.cell(2, *cell) for cell in ((2, 1), (2, 0), (3, 0))] == ["a", "b", "3"]
    assert (one.frozen_until, other.frozen_until) == (room.now + 3000, None)


def test_two_moves_on_one_cell_count_once():
    room = team()
    for move in ("reveal", 2, 0), ("flag", 2, 1):
        room.play(1, *move)
        room.play(2, *move)
    assert (room.view(2).you.lives, room.cell(1, 2, 1), room.view(2).you.frozen_until) == (
        2,
        "a",
        None,
    )


def test_a_chord_acts_only_on_the_flags_that_its_player_saw():
    room = team()
    room.play(1, "flag", 2, 0)
    room.play(1, "flag", 2, 1)
    room.play(1, "reveal", 3, 1)
    room.play(1, "flag", 2, 2)
    room.play(1, "flag", 4, 0)
    room.play(2, "unflag", 4, 0)
    room.play(2, "flag", 4, 1)
    room.play(1, "chord", 3, 1, flags=(20, 21, 22, 40))
    assert (room.view(1).you.lives, room.cell(1, 3, 2)) == (3, "9")
    room.play(1, "chord", 3, 1, flags=(20, 21, 22, 41))
    assert room.view(1).you.lives == 2


def test_each_sees_where_the_others_are():
    room = team(3)
    room.give(Select(2, 77))
    room.play(3, "flag", 2, 1)
    assert room.view(1).you.selections == [(2, 77), (3, 21)]
    assert room.view(2).you.selections == [(3, 21)]


def test_they_win_together_and_are_told_who_opened_how_much():
    room = team(3)
    room.play(1, "reveal", 3, 0)
    room.give(Resign(3))
    room.clear(2)
    assert [room.verdict(link) for link in (1, 2)] == [("won", "cleared")] * 2
    rows = standings_of(room.race.round).rows
    assert [(row.number, row.opened) for row in rows] == [(2, 97), (1, 1), (3, 0)]
    *_, last = replay_of(room.race, room.side(1)).turns()
    assert last.after == room.side(2).field.position


def test_they_lose_together():
    room = team(3)
    for link in (1, 2, 3):
        room.play(link, "reveal", 2, link)
    assert {room.view(link).result.why for link in (1, 2, 3)} == {"Your team ran out of lives."}
