import pytest

from minewise.race import Opponent, Refusal
from minewise.race.log import Action, Beat, Leave, Play, Rematch, Resign
from tests.race.table import ADA, BO, Table, racing

ADA_AGAIN, BO_AGAIN, THIRD = 11, 12, 3


def test_back_after_59_seconds_to_the_same_field_flags_and_lives():
    table = racing()
    table.play(ADA, "flag", 2, 1)
    table.play(ADA, "reveal", 2, 0)
    before = table.view(ADA)
    table.give(Leave(ADA))
    rival = table.view(BO).rival
    assert (rival.connected, rival.back_by) == (False, table.now + 60_000)
    table.wait(59_000, present=[BO])
    table.join(ADA_AGAIN, "player 1", name="Ada")
    assert table.view(ADA_AGAIN) == before
    assert table.view(BO).rival.connected


def test_a_reload_does_not_end_a_freeze():
    table = racing()
    table.play(ADA, "reveal", 2, 0)
    table.join(ADA_AGAIN, "player 1")
    table.play(ADA_AGAIN, "reveal", 3, 0)
    assert table.cell(ADA_AGAIN, 3, 0) == "9"


def test_back_after_61_seconds_is_too_late():
    table = racing()
    table.give(Leave(ADA))
    table.wait(61_000, present=[BO])
    table.join(ADA_AGAIN, "player 1")
    assert (table.verdict(ADA_AGAIN), table.verdict(BO)) == (("lost", "absent"), ("won", "absent"))
    assert table.view(BO).result.time_ms == 60_000


def test_the_60_seconds_count_from_the_last_sign_of_life():
    table = racing()
    last_sign = table.now
    table.wait(7_499, present=[BO])
    assert table.view(BO).rival.connected
    table.wait(1, present=[BO])
    assert table.view(BO).rival.back_by == last_sign + 60_000
    table.wait(52_499, present=[BO])
    assert table.verdict(BO) is None
    table.wait(1)
    assert table.verdict(BO) == ("won", "absent")


def test_if_both_are_gone_nobody_wins():
    table = racing()
    table.wait(100_000)
    table.join(ADA_AGAIN, "player 1")
    assert table.verdict(ADA_AGAIN) == ("void", "absent")
    assert table.view(ADA_AGAIN).result.why == "Both players were away for too long."


@pytest.mark.parametrize(("away", "verdict"), [(59_000, "won"), (61_000, "void")])
def test_one_who_drops_while_waiting_for_the_other_keeps_their_own_60_seconds(away, verdict):
    table = racing()
    table.wait(50_000, present=[BO])
    table.wait(away)
    table.join(BO_AGAIN, "player 2")
    assert table.verdict(BO_AGAIN) == (verdict, "absent")


def test_a_second_tab_takes_the_seat_and_the_first_cannot_act_or_slip_back():
    table = racing()
    table.join(ADA_AGAIN, "player 1")
    table.give(Play(ADA, 1, Action.REVEAL, 20))
    table.give(Leave(ADA))
    resumed = table.join(21, "player 1", tab="tab 1", resuming=True)
    assert table.refusal(resumed) == Refusal.REPLACED
    assert (table.view(ADA_AGAIN).you.lives, table.view(BO).rival.connected) == (3, True)


def test_a_third_player_is_refused():
    table = racing()
    assert table.refusal(table.join(THIRD)) == Refusal.FULL
    table.give(Resign(ADA))
    assert table.refusal(table.join(THIRD)) == Refusal.FINISHED
    assert table.race.member_of(THIRD) is None


def test_a_rematch_is_kept_for_its_two_players():
    table = Table(reserved=("player 1", "player 2"))
    assert table.refusal(table.join(THIRD)) == Refusal.FULL
    table.join(BO)
    assert table.view(BO).is_rematch


def test_an_invitation_waits_for_a_host_who_left_to_send_the_link():
    table = Table()
    table.join(ADA, name="Ada")
    table.give(Leave(ADA))
    table.wait(600_000)
    table.join(BO)
    view = table.view(BO)
    assert (view.phase, view.rival.name, view.rival.connected) == ("waiting", "Ada", False)
    table.join(ADA_AGAIN, "player 1")
    table.give(Beat(BO))
    assert table.view(BO).phase == "countdown"


def test_an_invitation_lapses_after_half_an_hour_or_is_cancelled():
    lapsed, cancelled = Table(), Table()
    lapsed.join(ADA)
    lapsed.wait(1_800_000, present=[ADA])
    cancelled.join(ADA)
    cancelled.give(Resign(ADA))
    assert [each.refusal(each.join(BO)) for each in (lapsed, cancelled)] == [
        Refusal.LAPSED,
        Refusal.CANCELLED,
    ]


def test_nobody_is_paired_with_one_who_left_without_a_word():
    table = Table(Opponent.RANDOM)
    table.join(ADA, name="Ada")
    table.wait(1000)
    table.join(BO)
    assert (table.view(BO).phase, table.view(BO).rival) == ("waiting", None)
    table.wait(6500, present=[BO])
    assert table.view(BO).phase == "lapsed"


@pytest.mark.parametrize(
    ("opponent", "parting", "phase"),
    [
        (Opponent.RANDOM, Leave, "lapsed"),
        (Opponent.RANDOM, Resign, "cancelled"),
        (Opponent.FRIEND, Leave, "waiting"),
        (Opponent.FRIEND, Resign, "cancelled"),
    ],
)
def test_no_race_begins_with_one_who_leaves_as_the_rival_arrives(opponent, parting, phase):
    table = Table(opponent)
    table.join(ADA)
    table.join(BO)
    table.give(parting(ADA))
    assert table.view(BO).phase == phase


def test_nobody_is_paired_with_themselves():
    table = Table(Opponent.RANDOM)
    table.join(ADA)
    table.join(ADA_AGAIN, "player 1")
    assert (table.view(ADA_AGAIN).phase, len(table.race.presence.players)) == ("lapsed", 1)


def test_an_invited_player_who_cancels_frees_the_seat_and_the_invitation_stands():
    table = Table()
    table.join(ADA)
    table.give(Leave(ADA))
    table.join(BO, name="Bo")
    table.give(Resign(BO))
    table.join(ADA_AGAIN, "player 1")
    assert (table.view(ADA_AGAIN).phase, table.view(ADA_AGAIN).rival) == ("waiting", None)
    table.join(THIRD)
    table.give(Beat(ADA_AGAIN))
    assert table.view(THIRD).phase == "countdown"


@pytest.mark.parametrize("with_a_word", [True, False])
def test_a_rematch_offer_ends_when_its_maker_leaves(with_a_word):
    table = racing()
    table.give(Resign(ADA))
    table.give(Rematch(ADA, "FIRST"))
    table.give(Leave(ADA)) if with_a_word else table.wait(7500, present=[BO])
    assert not table.view(BO).rival.wants_rematch
    table.give(Rematch(BO, "SECOND"))
    assert table.view(BO).rematch_code is None


def test_an_agreed_rematch_stands_when_the_first_player_leaves_for_it():
    table = racing()
    table.give(Resign(ADA))
    table.give(Rematch(ADA, "FIRST"))
    table.give(Rematch(BO, "SECOND"))
    table.give(Leave(ADA))
    assert table.view(BO).rematch_code == "SECOND"
