"""Puzzles, sprints and Today's training, as a player meets them."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.devices import PHONE
from tests.browser.learn.drills import reply
from tests.browser.train.trainee import (
    answer,
    answer_and_go_on,
    events,
    figure,
    is_posed,
    moves,
    run_out_the_sprint,
    stage,
)

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_only_the_first_try_is_rated_and_a_wrong_one_gets_its_reason(desktop):
    desktop.visit("/train?mode=puzzles")
    answer(desktop, right=False)
    assert re.match(r"(No: that cell is|That cell could be either).{30}", reply(desktop))
    kind, cell = moves(desktop)[0]
    getattr(desktop.mouse, kind)(cell)
    assert reply(desktop).startswith("Solved.")
    assert [event["right"] for event in events(desktop)] == [False]
    rating = re.search(r"Your rating: (\d+) \(.\d+\)", desktop.heard)[1]
    assert int(rating) < 900
    expect(figure(desktop, "Puzzles", "Your rating")).to_have_text(rating)


def test_a_reload_brings_the_same_puzzle_and_back_returns_to_it(desktop):
    desktop.visit("/train?mode=puzzles")
    answer_and_go_on(desktop)
    expect(stage(desktop)).to_have_text("Puzzle 2")
    second = desktop.states
    desktop.reload()
    assert desktop.states == second
    desktop.page.get_by_role("link", name="Puzzle of the day").click()
    expect(stage(desktop)).to_have_text("Puzzle of the day")
    desktop.page.go_back()
    expect(stage(desktop)).to_have_text("Puzzle 2")
    assert desktop.states == second


def test_puzzles_go_on_by_keys_alone_and_asking_for_the_answer_is_a_miss(desktop):
    desktop.visit("/train?mode=puzzles")
    answer(desktop, hand=desktop.keyboard)
    expect(desktop.button("Next")).to_be_focused()
    expect(figure(desktop, "Puzzles", "Puzzles tried")).to_have_text("1")
    desktop.page.keyboard.press("Enter")
    expect(stage(desktop)).to_have_text("Puzzle 2")
    desktop.page.keyboard.press("n")
    desktop.page.keyboard.press("h")
    expect(stage(desktop)).to_have_text("Puzzle 2")
    desktop.page.keyboard.press("n")
    expect(stage(desktop)).to_have_text("Puzzle 3")
    assert desktop.selection == (0, 0)
    assert sorted(event["right"] for event in events(desktop)) == [False, True]


def test_the_puzzle_of_the_day_fits_a_small_phone_and_is_rated_once(new_player):
    player = new_player(SMALL)
    for right in (False, True):
        player.visit("/train?mode=day")
        assert player.can_see(player.grid)
        assert player.can_see(player.button("Flag"))
        answer(player, right, player.finger)
        assert player.can_see(player.button("Next"))
        assert [event["right"] for event in events(player)] == [False]
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_long_press_that_turns_into_a_scroll_is_no_try(phone):
    phone.visit("/train?mode=puzzles")
    phone.finger.down(moves(phone)[1][1])
    phone.wait(1000)
    phone.finger.cancel()
    assert is_posed(phone)
    assert events(phone) == []


def test_a_sprint_starts_at_the_first_answer_charges_a_miss_and_keeps_its_best(desktop):
    desktop.visit("/train?idea=1-2")
    expect(desktop.page.locator("#task")).to_contain_text("Find the 1-2.")
    desktop.wait(30_000)
    answer(desktop)
    assert desktop.seconds == 60
    answer(desktop, right=False)
    left = desktop.seconds
    desktop.wait(20_000)
    assert 53 <= desktop.seconds == left <= 55
    desktop.press("Next")
    run_out_the_sprint(desktop)
    assert "You solved 2 in a minute on the 1-2 pattern: your first" in desktop.heard
    assert "You missed 1." in desktop.heard
    desktop.press("Sprint again")
    run_out_the_sprint(desktop)
    assert "Your best is 2." in desktop.heard
    expect(desktop.page.get_by_role("link", name="The 1-2 pattern Best 2")).to_be_visible()


def test_a_newcomers_first_training_outlives_a_reload_and_ends_with_what_changed(phone):
    phone.visit("/train")
    expect(phone.page.locator("#task")).to_contain_text("Find a number that has all its mines.")
    run_out_the_sprint(phone)
    phone.press("Next")
    for count in range(1, 9):
        expect(stage(phone)).to_have_text(f"Today · puzzle {count} of 8")
        answer_and_go_on(phone, right=count != 2)
        if count == 3:
            phone.reload()
    for _ in range(2):
        expect(phone.page.get_by_role("heading", name="Today's training is done")).to_be_visible()
        assert "You solved 7 of 8 puzzles at the first try. Your rating is" in phone.heard
        phone.reload()


def test_with_no_coach_the_page_says_so_and_goes_on_when_it_is_back(desktop):
    desktop.page.route("**/api/**", lambda route: route.abort())
    desktop.visit("/train?idea=nothing")
    expect(desktop.page.get_by_role("heading", name="Training has to wait")).to_be_visible()
    desktop.page.unroute("**/api/**")
    desktop.press("Try again")
    expect(desktop.grid).to_be_visible()
    assert "names no idea" in desktop.notices[0]
    desktop.forgive("ERR_FAILED")


def test_axe_finds_nothing_in_a_sprint_after_a_wrong_answer(new_player):
    player = new_player(PHONE, real_time=True)
    player.visit("/train")
    answer(player, right=False)
    for theme in ("light", "dark"):
        player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert violations(player) == []
