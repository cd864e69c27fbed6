"""Try from here."""

import re

from playwright.sync_api import expect

from minewise.rules import Game, Size
from tests.browser.learn import drills
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.browser.review.reviewer import FIRST, GUESS, SAFE, SEED, comment, is_at, states_in
from tests.coach.review.players import reaching


def before_the_guess():
    game = Game(Size.parse("beginner"), SEED)
    game.reveal(*FIRST)
    return game


def test_on_a_phone_a_needless_guess_is_explained_tried_again_and_drilled(phone):
    phone.visit(field="beginner", seed=SEED)
    phone.finger.tap(FIRST)
    phone.finger.tap(GUESS)
    phone.wait(1000)
    reviewer.press_review(phone)
    assert comment(phone)[:2] == [
        "Move 2 · Needless guess that hit a mine",
        "There was a safe cell.",
    ]
    assert re.fullmatch(r"A mistake\. .* The proof uses the 1-1 pattern\.", comment(phone)[2])
    assert "ringed: safe" in reviewer.cell(phone, SAFE).get_attribute("aria-label")
    for part in (reviewer.cell(phone, SAFE), phone.page.locator("#sentence")):
        assert phone.can_see(part)
    assert phone.can_see(phone.button("Try from here"))

    phone.press("Try from here")
    game = before_the_guess()
    reviewer.cell(phone, SAFE).tap()
    game.reveal(*SAFE)
    phone.until(lambda: phone.states == states_in(game.position))

    phone.press("Back to review")
    phone.page.get_by_role("link", name="Practise the 1-1 pattern").click()
    phone.page.wait_for_url("**/learn#1-1")
    phone.page.locator('[id="1-1"] [role=gridcell]').first.wait_for()
    drills.new_drill(phone)
    drills.solve_drill(phone, phone.finger)
    assert drills.reply(phone).startswith("Solved.")


def test_double_taps_go_into_practice_and_back_and_do_no_more(phone):
    def double_tap(name):
        button = phone.button(name)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        for _ in range(2):
            phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.wait(1000)

    reviewer.hand_over(phone, reviewer.lost_game())
    address, said = phone.page.url, comment(phone)
    double_tap("Try from here")
    assert phone.states == states_in(before_the_guess().position)
    double_tap("Back to review")
    reviewer.await_review(phone)
    assert (phone.page.url, comment(phone)) == (address, said)


def test_two_presses_of_back_to_review_stay_in_the_review(desktop):
    reviewer.hand_over(desktop, reviewer.lost_game())
    address = desktop.page.url
    desktop.press("Try from here")
    desktop.button("Back to review").evaluate("button => { button.click(); button.click(); }")
    reviewer.await_review(desktop)
    desktop.press("Previous move")
    assert desktop.page.url == address


def test_going_on_after_a_loss_changes_no_statistic_and_no_save(desktop):
    reviewer.lose_by_a_needless_guess(desktop)
    reviewer.press_review(desktop)
    before = stored.all_but_caches(desktop)
    desktop.press("Try from here")
    games.activate(desktop, [GUESS])
    assert "You lost" in desktop.heard
    desktop.press("Play Again")
    assert desktop.states == states_in(before_the_guess().position)
    games.clear(desktop, before_the_guess())
    assert "You won" in desktop.heard
    assert desktop.button("Review").count() == 0
    assert stored.all_but_caches(desktop) == before
    assert games.outcomes(desktop) == ["Lost"]


def test_practice_has_the_solo_controls_and_back_leaves_it(desktop):
    reviewer.hand_over(desktop, reviewer.lost_game())
    desktop.press("Try from here")
    assert desktop.selection == GUESS
    desktop.page.keyboard.press("f")
    desktop.wait(2000)
    assert (desktop.states[GUESS], desktop.mines_left, desktop.seconds) == ("flagged", 9, 2)
    desktop.press("Hint")
    expect(desktop.page.get_by_role("region", name="Hint")).to_be_visible()
    desktop.press("Pause")
    desktop.press("Resume")
    desktop.page.go_back()
    desktop.until(lambda: desktop.button("Try from here").is_visible())
    desktop.page.keyboard.press("p")
    desktop.page.keyboard.press("ArrowLeft")
    is_at(desktop, "Move 1 ")
    assert "Resumed" not in desktop.heard
    desktop.press("Try from here")
    assert set(desktop.states.values()) == {"covered"}
    assert "start here" in reviewer.cell(desktop, FIRST).get_attribute("aria-label")


def test_in_a_race_it_goes_on_past_a_mine_which_counts_as_a_flag(desktop):
    field = """
        . . . . . .
        ! . . * . .
        1 1 2 * * .
        0 0 1 . * .
    """
    reviewer.hand_over(desktop, reaching(field, lives=3))
    desktop.press("Next move")
    desktop.press("Try from here")
    assert (desktop.states[1, 0], desktop.mines_left) == ("exploded mine", 4)
    games.activate(desktop, [(2, 0)])
    assert desktop.states[1, 1] == "1"
