import pytest

from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.progress import stored
from tests.browser.review import reviewer
from tests.browser.winter import CLUE, MINE, SAFE

OTHER_MINE = (1, 0)
QUESTIONED = winter.OPENED | {SAFE: "question mark"}


@pytest.mark.parametrize("name", ["mouse", "finger", "keyboard"])
def test_a_game_with_a_question_mark_is_lost_taken_back_and_won_as_practice(new_player, name):
    player = new_player(PHONE if name == "finger" else DESKTOP)
    player.change_setting("Question marks", True)
    hand = winter.start(player, getattr(player, name))
    flag = hand.long_press if name == "finger" else hand.flag

    flag(SAFE)
    flag(SAFE)
    assert (player.states, player.mines_left) == (QUESTIONED, 8)
    assert "Question mark" in player.heard
    if name == "finger":
        hand.down(SAFE)
        player.wait(1000)
        assert player.state(SAFE) == "covered"
        assert "Question mark removed" in player.heard
        hand.slide(0, 12)
        hand.up()

    assert not player.button("Take back").count()
    for mine in (MINE, OTHER_MINE):
        hand.reveal(mine)
        assert player.state(mine) == "exploded mine"
        player.wait(1000)
        if name == "keyboard":
            player.keyboard.press("t")
        else:
            player.press("Take back")
        assert (player.states, player.selection) == (QUESTIONED, mine)
        assert "Move taken back" in player.heard
        assert "practice" in player.notices[0]
    if name == "mouse":
        player.reload()
        player.press("Resume")
        assert player.states == QUESTIONED

    flag(MINE)
    hand.chord(CLUE)
    assert player.states == winter.CHORDED
    winter.win(hand, winter.game(("flag", MINE), ("chord", CLUE)))
    assert "You won" in player.heard
    assert "Practice" in player.heard
    assert player.result["Flags placed"] == "1"
    assert not player.button("Take back").count()
    assert stored.outcomes(player) == ["lost"]


def test_a_fair_game_is_taken_back_on_its_moved_mines_and_the_practice_is_reviewed(desktop):
    desktop.visit(field=winter.FIELD, seed=winter.SEED, fair=1)
    desktop.mouse.reveal(winter.FIRST)
    # Each is a needless guess, so a mine moves there.
    for guess in ((5, 7), (0, 7)):
        desktop.until(lambda: desktop.states == winter.OPENED)
        desktop.mouse.reveal(guess)
        desktop.until(lambda guess=guess: desktop.state(guess) == "exploded mine")
        desktop.wait(1000)
        if guess == (5, 7):
            desktop.press("Take back")
            desktop.reload()
            desktop.press("Resume")
    assert stored.outcomes(desktop) == ["lost"]

    reviewer.press_review(desktop)
    desktop.press("Try from here")
    assert desktop.selection == guess
    reviewer.cell(desktop, guess).click()
    desktop.until(lambda: "You lost" in desktop.heard)
    desktop.wait(1000)
    desktop.press("Take back")
    assert desktop.states == winter.OPENED


def test_back_from_another_page_still_offers_take_back_and_a_reload_starts_anew(new_player):
    # The tests' clock hides how a page was reached.
    player = new_player(real_time=True)
    winter.start(player).reveal(MINE)
    player.visit("/settings")
    player.page.go_back()
    player.until(lambda: player.button("Take back").is_visible())
    assert player.state(MINE) == "exploded mine"
    player.reload()
    assert set(player.states.values()) == {"covered"}
