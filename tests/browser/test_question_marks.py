import pytest

from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.progress import stored
from tests.browser.winter import CLUE, MINE, SAFE


@pytest.mark.parametrize("name", ["mouse", "finger", "keyboard"])
def test_question_marks_are_notes_that_block_no_move(new_player, name):
    player = new_player(PHONE if name == "finger" else DESKTOP)
    player.change_setting("Question marks", True)
    hand = winter.start(player, getattr(player, name))
    flag = hand.long_press if name == "finger" else hand.flag

    flag(SAFE)
    flag(SAFE)
    assert (player.state(SAFE), player.mines_left) == ("question mark", 8)
    assert "Question mark" in player.heard
    if name == "finger":
        hand.down(SAFE)
        player.wait(1000)
        assert player.state(SAFE) == "covered"
        assert "Question mark removed" in player.heard
        hand.slide(0, 12)
        hand.up()
    if name == "mouse":
        player.reload()
        player.press("Resume")
    assert player.states == winter.OPENED | {SAFE: "question mark"}

    flag(MINE)
    hand.chord(CLUE)
    assert player.states == winter.CHORDED
    winter.win(hand, winter.game(("flag", MINE), ("chord", CLUE)))
    assert player.result["Flags placed"] == "1"
    assert stored.outcomes(player) == ["won"]
