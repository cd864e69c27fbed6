import msgspec
from msgspec.structs import replace

from minewise.race import Opponent, Refusal, Role
from minewise.race.log import Action, Beat, Choose, Leave, Play, Resign
from minewise.race.standings import roster_of, sees_fields, standings_of
from tests.race.rooms import HOST, Room
from tests.race.table import ADA, BO, Table, racing

WATCHER = 9


def test_a_third_friend_watches_a_duel_and_cannot_change_it():
    table = racing()
    table.play(BO, "reveal", 2, 0)
    before = table.view(ADA)
    table.join(WATCHER, role=Role.GUEST)
    for command in (Play(WATCHER, 1, Action.REVEAL, 30), Resign(WATCHER)):
        table.give(command)
    view = table.view(WATCHER)
    assert (view.seated, view.you.cells, view.rival, view.phase) == (False, "", None, "racing")
    assert [player.name for player in roster_of(table.race).players] == ["Ada", "Bo"]
    assert [row.lives for row in standings_of(table.race.round).rows] == [3, 2]
    table.give(Leave(WATCHER))
    assert table.view(ADA) == before


def test_a_guest_reads_the_rules_and_the_duel_starts_only_once_they_sit_down():
    table = Table()
    table.join(ADA)
    table.join(BO, role=Role.WATCHER)
    table.give(Beat(ADA))
    view = table.view(BO)
    assert (view.phase, view.no_seat, view.rules.lives) == ("waiting", None, 3)
    table.join(BO, role=Role.GUEST, name="Bo")
    table.give(Beat(ADA))
    assert (table.view(ADA).phase, table.view(ADA).rival.name) == ("countdown", "Bo")


def test_a_watcher_who_falls_silent_gives_up_their_place():
    table = racing()
    table.join(WATCHER, role=Role.WATCHER)
    table.wait(60_000, present=(ADA, BO))
    assert roster_of(table.race).watchers == 0


def test_a_bot_is_shown_as_one_and_never_meets_one_who_asked_for_a_person():
    friendly, queued = Table(), Table(Opponent.RANDOM)
    for table in (friendly, queued):
        table.join(ADA)
    friendly.join(BO, name="Bo", is_bot=True)
    assert friendly.view(ADA).rival.name == "Bo (bot)"
    assert queued.refusal(queued.join(BO, is_bot=True)) == Refusal.PEOPLE_ONLY


def test_fields_are_seen_in_a_round_only_if_allowed_and_only_by_those_who_are_not_playing():
    for allowed in (False, True):
        room = Room()
        room.enter(WATCHER, Role.WATCHER)
        room.give(Choose(HOST, replace(room.race.rules, fields_shown=allowed)))
        room.start().clear(2)
        members = map(room.race.member_of, (HOST, 2, WATCHER))
        assert [sees_fields(room.race.round, each) for each in members] == [False, allowed, allowed]


def test_until_a_round_is_over_the_others_learn_only_share_lives_and_who_is_done():
    room = Room()
    room.enter(WATCHER, Role.WATCHER)
    room.start().clear(2)
    room.play(3, "reveal", 2, 0)
    assert [room.view(link).result for link in (2, WATCHER)] == [None, None]
    assert msgspec.to_builtins(standings_of(room.race.round).rows) == [
        [2, 100, 3, "cleared", 0, None, None],
        [1, 0, 3, None, None, None, None],
        [3, 0, 2, None, None, None, None],
    ]
