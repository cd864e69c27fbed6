"""The guide's live field, its drills and its first game."""

import pytest
from playwright.sync_api import expect

from minewise.coach.drills import make_drill
from tests.browser.learn.drills import new_drill, position_on_show, reply, solve_drill
from tests.browser.progress import stored

# The field of the 1-2 lesson is a wall in its fourth row.
MINE, SAFE, EITHER = (3, 1), (3, 4), (3, 0)


def go_to(player, idea):
    player.page.evaluate("idea => location.hash = idea", idea)
    player.page.locator(f'[id="{idea}"] [role=grid]').wait_for()


@pytest.mark.parametrize(("idea", "hand"), [("1-2-1", "finger"), ("1-2", "keyboard")])
def test_a_drill_comes_from_the_server_and_is_solved_by_touch_or_by_keys(phone, idea, hand):
    phone.visit(f"/learn#{idea}")
    phone.page.evaluate("Math.random = () => 0.5")
    new_drill(phone)
    assert position_on_show(phone) == make_drill(idea, "0.5").position
    assert f"Find the {idea}." in phone.heard
    solve_drill(phone, getattr(phone, hand))
    assert "Solved." in phone.heard
    assert phone.can_see(phone.button("New drill"))
    assert stored.store(phone, "results") == []


def test_a_wrong_answer_gets_its_reason_and_is_not_played(desktop):
    desktop.visit("/learn#1-2")
    before = desktop.states
    desktop.mouse.reveal(MINE)
    assert reply(desktop).startswith("No: that cell is a mine. The 1 allows only one mine")
    assert "Dotted: row 4, column 2." in desktop.heard
    desktop.mouse.flag(SAFE)
    assert reply(desktop).startswith("No: that cell is safe. The 1 allows only one mine")
    assert desktop.states == before

    desktop.mouse.reveal(EITHER)
    assert reply(desktop).startswith("That cell could be either.")
    assert [desktop.state((3, column)) == "mine" for column in range(6)] == [1, 1, 0, 1, 0, 0]
    desktop.press("More (1 of 2)")
    assert [desktop.state((3, column)) == "mine" for column in range(6)] == [0, 1, 1, 0, 0, 1]
    desktop.mouse.reveal(SAFE)
    assert reply(desktop) == "Safe. 1 cell to go."
    assert "mine" not in desktop.states.values()
    desktop.mouse.flag(MINE)
    assert (desktop.state(SAFE), desktop.state(MINE)) == ("2", "flagged")


def test_a_poor_guess_a_right_flag_lifted_and_a_tap_for_a_chord_are_each_answered(desktop):
    desktop.visit("/learn#guessing")
    desktop.mouse.reveal((0, 1))
    assert "chance of a mine is 67%, and the lowest is 20%" in reply(desktop)
    assert "20% chance" in desktop.cell((0, 4)).get_attribute("aria-label")
    solve_drill(desktop)
    go_to(desktop, "flags")
    desktop.mouse.flag((2, 2))
    assert reply(desktop).startswith("No: that cell is a mine.")
    solve_drill(desktop)
    go_to(desktop, "chords")
    desktop.mouse.reveal((0, 1))
    assert "use a chord" in reply(desktop)
    solve_drill(desktop)


def test_the_live_field_moves_to_another_lesson_and_each_keeps_its_progress(phone):
    phone.visit("/learn#1-2")
    phone.finger.long_press(MINE)
    phone.press("Try it: Chains")
    assert phone.can_see(phone.grid)
    assert (phone.selection, phone.page.locator("[role=grid]").count()) == ((0, 0), 1)
    phone.press("Try it: The 1-2 pattern")
    assert phone.state(MINE) == "flagged"


def test_a_long_press_that_turns_into_a_scroll_is_withdrawn(phone):
    phone.visit("/learn#1-2")
    phone.finger.down(MINE)
    phone.wait(1000)
    assert phone.state(MINE) == "flagged"
    phone.finger.cancel()
    assert phone.state(MINE) == "covered"


def test_the_first_game_forgives_a_slip_and_ends_by_leading_to_play(phone):
    phone.visit("/learn#start")
    place = phone.grid.bounding_box()
    phone.finger.reveal((3, 2))
    phone.finger.reveal((1, 3))
    assert reply(phone) == "No: that cell is a mine. Flag it. Hold a cell to flag it."
    phone.finger.flag((1, 3))
    phone.finger.tap((1, 2))
    phone.finger.long_press((1, 1))
    assert "That is a chord." in phone.heard
    phone.finger.tap((1, 2))
    assert phone.grid.bounding_box() == place
    phone.finger.tap((1, 0))
    assert "You won" in phone.heard
    phone.page.get_by_role("link", name="Play a real game").tap()
    expect(phone.page.get_by_role("gridcell")).to_have_count(81)
