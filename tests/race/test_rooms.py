from random import Random

import pytest
from msgspec.structs import replace

from minewise.race import Opponent, Refusal, Role, Rules, Timing, log
from minewise.race.deal import deal_round, open_room, starting_field
from minewise.race.log import Action, AddComputer, Choose, Leave, Lock, Play, Quit, Remove, Resign
from minewise.race.standings import roster_of
from minewise.rules import Field, InputError
from tests.race.rooms import HOST, Room
from tests.race.table import MINES, START


def test_a_room_seats_40_and_the_next_200_watch():
    room = Room(240)
    assert (len(room.names), roster_of(room.race).watchers) == (40, 200)
    assert (room.view(41).seated, room.view(41).no_seat) == (False, Refusal.FULL)
    assert room.refusal(room.enter(241)) == Refusal.CROWDED
    room.give(Leave(240))
    assert room.refusal(room.enter(241)) is None


def test_only_the_host_starts_a_round_and_it_needs_two_players():
    assert Room(1).start().view(HOST).phase == "waiting"
    room = Room(2).start(by=2)
    assert room.view(HOST).phase == "waiting"
    assert room.start().view(2).phase == "racing"


def test_the_host_chooses_between_rounds_and_everyone_is_shown_the_rules():
    room = Room()
    chosen = replace(room.race.rules, lives=1, limit=60_000, fields_shown=True)
    room.give(Choose(2, chosen))
    assert room.view(3).rules.lives == 3
    room.give(Choose(HOST, chosen))
    room.start().give(Choose(HOST, replace(chosen, fields_shown=False)))
    rules = room.view(3).rules
    assert (rules.lives, rules.limit_ms, rules.fields_shown) == (1, 60_000, True)
    room.play(3, "reveal", 2, 0)
    assert room.view(3).ending == "lives"


def test_a_field_that_was_dealt_for_other_rules_or_an_earlier_round_starts_nothing():
    room = Room()
    room.give(log.Start(HOST, 1, replace(room.race.rules, lives=1), MINES, START, {}))
    room.give(log.Start(HOST, 2, room.race.rules, MINES, START, {}))
    assert room.view(HOST).phase == "waiting"


def test_players_are_placed_by_finishing_time_then_by_cells_opened():
    room = Room(5).start()
    room.clear(3)
    room.stay(1000)
    room.clear(2)
    room.play(5, "reveal", 3, 0)
    assert (room.view(3).phase, room.view(3).ending, room.view(3).result) == (
        "racing",
        "cleared",
        None,
    )
    room.stay(299_000)
    assert room.places == [(3, 1), (2, 2), (5, 3), (1, 4), (4, 4)]
    results = [room.view(link).result for link in (3, 2, 1)]
    assert [(each.outcome, each.reason, each.time_ms) for each in results] == [
        ("won", "cleared", 0),
        ("lost", "cleared", 1000),
        ("lost", "time", 300_000),
    ]


def test_the_round_ends_once_all_are_done_in_whatever_way():
    room = Room(4).start()
    room.clear(1)
    room.give(Resign(2))
    room.give(Quit(3))
    room.present = [1, 2]
    room.stay(59_999)
    assert room.view(1).phase == "racing"
    room.stay(1)
    assert (room.view(1).phase, room.names) == ("over", ["P1", "P2"])


def test_the_table_adds_up_the_rounds_and_a_latecomer_watches_one_then_plays():
    room = Room(2).start()
    room.enter(3)
    room.play(3, "reveal", 3, 0)
    assert (room.view(3).in_round, room.view(3).you.cells) == (False, "")
    for order in (1, 2), (2, 3, 1):
        for link in order:
            room.stay(100)
            room.clear(link)
        room.start()
    assert room.table == [("P2", [2, 1], 4), ("P1", [1, 3], 3), ("P3", [None, 2], 2)]


def test_a_move_or_a_resignation_from_an_earlier_round_does_nothing_in_the_next():
    room = Room(2).start()
    room.stay(300_000)
    room.start()
    room.give(Play(2, 1, Action.REVEAL, MINES[0], round=1))
    room.give(Resign(2, round=1))
    view = room.view(2)
    assert (view.you.acked, view.you.lives, view.ending) == (1, 3, None)


def test_nobody_waits_for_a_slow_computer_and_it_keeps_its_own_time():
    room = Room(1)
    room.give(AddComputer(HOST, Opponent.EASY))
    room.give(AddComputer(HOST, Opponent.EASY))
    assert room.names == ["P1", "Computer (Easy)", "Computer (Easy) 2"]
    safe = [cell for cell in range(140) if cell not in MINES]
    room.start(
        scripts={2: [(400_000, cell) for cell in safe], 3: [(90_000, cell) for cell in safe]}
    )
    room.play(HOST, "reveal", 3, 0)
    room.give(Resign(HOST))
    assert room.places == [(3, 1), (1, 2), (2, 3)]


def test_a_removed_player_stays_out_and_leaves_the_table():
    room = Room().start()
    room.give(Remove(2, 3))
    assert len(room.names) == 3
    room.give(Remove(HOST, 3))
    assert room.refusal(room.enter(33, player="player 3")) == Refusal.REMOVED
    room.stay(300_000)
    assert [name for name, *_ in room.table] == room.names == ["P1", "P2"]


def test_a_removed_players_name_is_no_longer_shown_beside_their_standing():
    room = Room().start()
    room.give(Remove(HOST, 2))
    assert [player.name for player in roster_of(room.race).players] == ["P1", "P3", "Player 2"]


def test_a_full_log_closes_the_room_at_the_same_entry_on_every_server(monkeypatch):
    monkeypatch.setattr("minewise.race.race._MOST_ENTRIES", 10)
    room = Room()
    for entry in range(4, 11):
        room.give(log.Beat(HOST))
        assert room.race.closed == (entry == 10)


def test_a_locked_room_seats_no_newcomer_but_lets_its_own_back_in():
    room = Room()
    room.give(Lock(HOST, True))
    room.enter(4)
    assert room.view(4).no_seat == Refusal.LOCKED
    room.present.remove(3)
    room.stay(61_000)
    assert room.names == ["P1", "P2"]
    room.enter(33, player="player 3", name="P3")
    assert room.names == ["P1", "P2", "P3"]


@pytest.mark.parametrize(("parting", "after_ms"), [(Quit, 0), (Leave, 60_000)])
def test_when_the_host_leaves_the_longest_seated_person_takes_over(parting, after_ms):
    room = Room(1)
    room.enter(2, is_bot=True)
    room.enter(3)
    room.enter(4)
    room.give(parting(HOST))
    room.present.remove(HOST)
    room.stay(after_ms - 1)
    assert room.host == ("P1" if after_ms else "P3")
    room.stay(1)
    assert (room.host, room.names[0]) == ("P3", "P2 (bot)")


@pytest.mark.parametrize(("parting", "host"), [(Leave, "P1"), (Quit, "P2")])
def test_the_opener_is_the_host_again_on_coming_back_unless_they_chose_to_leave(parting, host):
    room = Room()
    room.give(parting(room.present.pop(0)))
    room.stay(120_000)
    assert room.host == "P2"
    room.enter(11, player="player 1", name="P1")
    assert room.host == host


def test_a_stand_in_host_cannot_remove_the_opener():
    room = Room().start()
    room.present.remove(HOST)
    room.stay(300_000)
    room.give(Remove(2, HOST))
    assert room.refusal(room.enter(11, player="player 1")) is None


@pytest.mark.parametrize(("opponent", "seats"), [(Opponent.ROOM, 40), (Opponent.COOP, 8)])
def test_an_opener_who_sits_out_leaves_every_seat_to_the_others(opponent, seats):
    room = Room(1, opponent)
    room.give(log.SitOut(HOST, True))
    for link in range(2, seats + 3):
        room.enter(link)
    assert room.view(seats + 2).no_seat == Refusal.FULL
    room.present.remove(HOST)
    room.stay(61_000)
    room.enter(99, player="player 1", name="P1")
    room.give(log.SitOut(99, False))
    assert len(room.start(by=99).race.round.seats) == seats


def test_the_host_can_end_a_round_only_once_nobody_has_moved_for_30_seconds():
    room = Room(4).start()
    room.clear(1)
    room.stay(20_000)
    room.play(3, "reveal", 3, 0)
    room.stay(29_999)
    room.give(log.End(HOST))
    room.stay(1)
    room.give(log.End(2))
    assert room.view(HOST).phase == "racing"
    room.give(log.End(HOST))
    assert room.places == [(1, 1), (3, 2), (2, 3), (4, 3)]
    assert [room.view(link).result.why for link in (1, 2)] == [
        "You cleared the field.",
        "Nobody was moving, so the host ended the round.",
    ]


def test_an_outage_is_not_counted_as_time_in_which_nobody_moved():
    room = Room().start()
    room.now += 35_000
    room.give(log.End(HOST))
    assert room.view(HOST).phase == "racing"
    room.stay(30_000)
    room.give(log.End(HOST))
    assert room.view(HOST).phase == "over"


@pytest.mark.parametrize("watching", [False, True])
def test_one_who_has_left_can_still_be_removed_from_the_table(watching):
    room = Room().start()
    room.stay(300_000)
    room.give(Quit(room.present.pop()))
    if watching:
        room.enter(33, Role.WATCHER, player="player 3")
    room.give(Remove(HOST, 3))
    assert ([name for name, *_ in room.table], roster_of(room.race).watchers) == (["P1", "P2"], 0)


def test_a_name_in_the_table_is_not_given_to_another_after_its_player_has_left():
    room = Room(2).start()
    room.give(Quit(2))
    room.enter(3, name="P2")
    room.enter(22, player="player 2", name="P2")
    assert room.names == ["P1", "P2 2", "P2"]


def test_a_host_who_steps_out_of_an_empty_room_to_send_its_link_is_still_the_host():
    room = Room(1)
    room.give(Leave(HOST))
    room.now += 300_000
    room.enter(2)
    assert room.host == "P1"


def test_a_host_who_sits_out_runs_the_round_without_being_in_it():
    room = Room()
    room.give(log.SitOut(HOST, True))
    room.start()
    for link in (2, 3):
        room.clear(link)
    assert (room.view(HOST).phase, room.view(HOST).result, len(room.table)) == ("over", None, 2)


def test_a_round_lost_to_an_outage_counts_for_nobody_and_the_room_goes_on():
    room = Room().start()
    room.now += 70_000
    room.stay(1)
    assert (room.view(2).result.outcome, room.table, room.host) == ("void", [], "P1")
    assert room.start().view(2).phase == "racing"


def test_a_room_closes_after_half_an_hour_with_no_round():
    room = Room(2).start()
    room.stay(300_000 + 1_799_999)
    assert not room.race.closed
    room.stay(1)
    assert room.refusal(room.enter(3)) == Refusal.FINISHED


def test_no_two_players_of_a_room_have_one_name():
    room = Room(0)
    for link, name in enumerate(["Ada", "Ada", "", "Ada 2"], 1):
        room.enter(link, name=name, role=Role.PLAYER)
    assert room.names == ["Ada", "Ada 2", "Player 3", "Ada 2 2"]


@pytest.mark.parametrize("no_guess", [False, True])
@pytest.mark.parametrize("field", ["beginner", "intermediate", "expert", "hard", "20x12/50"])
def test_the_start_leaves_two_thirds_to_do_on_any_usual_size(field, no_guess):
    layout, start = starting_field(Random(1), Rules(field, no_guess))
    opened, size = Field(layout.size, layout).reveal(start).opened, layout.size
    assert 1 < len(opened) <= (size.area - size.mines) / 3


def test_a_tiny_field_still_leaves_something_to_do_and_a_hopeless_one_is_refused():
    dealt = deal_round(Rules("5x5/3"), {7: Opponent.HARD}, Timing(), Random(1))
    assert dealt.scripts[7]
    with pytest.raises(InputError, match="opens every safe cell"):
        starting_field(Random(1), Rules("5x5/24"))


def test_a_larger_field_starts_with_more_time():
    fields = "medium", "intermediate", "expert"
    limits = [open_room(Opponent.ROOM, Timing(), field).rules.limit for field in fields]
    assert limits == [300_000, 600_000, 1_200_000]


@pytest.mark.parametrize(("back", "phase"), [(False, "over"), (True, "racing")])
def test_a_round_does_not_wait_for_one_who_has_been_away_since_before_it(back, phase):
    room = Room()
    room.give(Leave(room.present.pop()))
    room.stay(1000)
    room.start()
    if back:
        room.enter(3)
        room.give(Leave(3))
    room.give(Resign(1))
    room.give(Resign(2))
    assert (room.view(HOST).phase, room.names) == (phase, ["P1", "P2", "P3"])
