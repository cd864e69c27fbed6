import pytest

from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.progress import stored

OTHER_MINE = (1, 0)


@pytest.mark.parametrize("name", ["mouse", "finger", "keyboard"])
def test_a_loss_can_be_taken_back_and_played_to_the_end_as_practice(new_player, name):
    player = new_player(PHONE if name == "finger" else DESKTOP)
    hand = winter.start(player, getattr(player, name))
    assert not player.button("Take back").count()

    for mine in (winter.MINE, OTHER_MINE):
        hand.reveal(mine)
        assert player.state(mine) == "exploded mine"
        player.wait(1000)
        if name == "keyboard":
            player.keyboard.press("t")
        else:
            player.press("Take back")
        assert player.states == winter.OPENED
        assert player.selection == mine
        assert "Move taken back" in player.heard
        assert "practice" in player.notices[0]

    if name == "mouse":
        player.reload()
        player.press("Resume")
        assert player.states == winter.OPENED
    winter.win(hand, winter.game())
    assert "You won" in player.heard
    assert "Practice" in player.heard
    assert not player.button("Take back").count()
    assert stored.outcomes(player) == ["lost"]
