import pytest

from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.player import states_of
from tests.browser.winter import CLUE, MINE, SAFE

each_way_to_play = pytest.mark.parametrize(
    ("device", "way"),
    [(DESKTOP, "mouse"), (PHONE, "finger"), (DESKTOP, "keyboard")],
    ids=["mouse", "touch", "keyboard"],
)


@each_way_to_play
def test_a_game_is_won_with_one_kind_of_input_alone(new_player, device, way):
    player = new_player(device)
    hand = winter.start(player, getattr(player, way))
    hand.flag(MINE)
    hand.chord(CLUE)
    assert player.states == winter.CHORDED

    game = winter.game(("flag", MINE), ("chord", CLUE))
    winter.win(hand, game)

    assert "You won" in player.heard
    assert player.states == states_of(game)
    assert player.mines_left == 0


@each_way_to_play
def test_a_loss_shows_the_mines_and_the_right_and_wrong_flags(new_player, device, way):
    player = new_player(device)
    hand = winter.start(player, getattr(player, way))
    right_flag, unflagged_mine = (1, 0), (0, 1)
    hand.flag(right_flag)
    hand.flag(SAFE)
    hand.chord(CLUE)

    assert "You lost" in player.heard
    cells = [MINE, unflagged_mine, right_flag, SAFE]
    assert list(map(player.state, cells)) == ["exploded mine", "mine", "flagged", "wrong flag"]
    game = winter.game(("flag", right_flag), ("flag", SAFE), ("chord", CLUE))
    assert player.states == states_of(game)


def test_moves_after_the_end_change_nothing(desktop):
    mouse = winter.start(desktop)
    mouse.reveal(MINE)
    mouse.reveal(SAFE)
    mouse.flag((3, 6))
    assert desktop.states == states_of(winter.game(("reveal", MINE)))


def test_the_counter_follows_the_flags_and_one_too_many_is_refused(desktop):
    desktop.visit(field="7x5/2")
    desktop.mouse.flag((0, 0))
    assert desktop.mines_left == 1
    desktop.mouse.flag((0, 1))
    desktop.mouse.flag((0, 2))
    assert (desktop.state((0, 2)), desktop.mines_left) == ("covered", 0)
    assert desktop.can_see(desktop.page.get_by_text("No flags left"))
    desktop.mouse.flag((0, 0))
    assert desktop.mines_left == 1
