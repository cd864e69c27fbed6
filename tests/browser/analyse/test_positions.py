"""Positions that are pasted or drawn."""

import json

from playwright.sync_api import expect

from minewise.rules import Position
from tests.browser.analyse.analyst import (
    assert_odds,
    downloaded,
    expect_answer,
    paste,
    submit,
)
from tests.browser.axe import violations
from tests.browser.progress import stored
from tests.browser.review.reviewer import states_in
from tests.formats.pasting import written

POSITION = Position.from_text("7x5x8\n0001HHH\n0112HHH\n01F3HHH\n012FHHH\n0012HHH")
ANSWER = "One cell is safe."


def field(player, name):
    return player.page.get_by_label(name, exact=True)


def test_a_pasted_position_gets_its_odds_and_its_next_step_and_outlasts_back_and_reload(on_phone):
    player, page = on_phone, on_phone.page
    text = f"Any ideas?\n```\n{written(POSITION, 'tatham')}```"
    assert violations(player) == []
    submit(player, text)
    expect_answer(player, "How many mines are there?")
    assert player.states == states_in(POSITION)
    assert player.can_see(player.button("Go"))
    assert violations(player) == []
    page.get_by_role("textbox", name="How many mines").fill("8")
    player.button("Go").click()
    expect_answer(player, ANSWER)
    assert_odds(player, POSITION)
    assert "ringed: safe" in player.cell((2, 4)).get_attribute("aria-label")
    assert page.get_by_role("link", name="Lesson").get_attribute("href") == "/learn#1-1"
    assert violations(player) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert downloaded(player, "Download as .mine").decode() == POSITION.to_text()

    page.reload()
    expect_answer(player, ANSWER)
    page.go_back()
    expect(page.get_by_role("textbox", name="Paste a position")).to_have_value(text)
    page.go_forward()
    expect_answer(player, ANSWER)
    assert_odds(player, POSITION)


def test_a_reading_can_be_corrected_and_no_correction_undoes_another(analyst):
    paste(analyst, "8 mines\n" + written(POSITION, "mine").replace("F", "P"))
    expect_answer(analyst, "This can be read in more than one way.")
    assert violations(analyst) == []
    analyst.press("Edit cells")
    analyst.press("Flag")
    analyst.mouse.click((4, 6))
    field(analyst, "Mines").fill("7")
    field(analyst, "Mines").press("Enter")
    field(analyst, "P means").select_option("Flag")
    expect_answer(analyst, ANSWER)
    assert analyst.states == states_in(POSITION) | {(4, 6): "flagged"}
    expect(field(analyst, "Mines")).to_have_value("7")


def test_a_position_is_drawn_with_mouse_and_keys_and_clues_at_odds_are_outlined(analyst):
    analyst.press("Start drawing")
    assert analyst.selection == (0, 0)
    for name, value in (("Mines", "2"), ("Rows", "101"), ("Columns", "3")):
        field(analyst, name).fill(value)
        field(analyst, name).press("Enter")
    expect(analyst.page.locator("#size-fault")).to_have_text("Rows must be from 1 to 100.")
    field(analyst, "Rows").fill("2")
    field(analyst, "Rows").press("Enter")
    analyst.mouse.move((0, 0))
    analyst.mouse.down("left")
    analyst.mouse.move((0, 1))
    analyst.mouse.move((0, 2))
    analyst.mouse.up("left")
    analyst.mouse.flag((1, 0))
    analyst.keyboard.press("ArrowUp", "1", "3")
    expect_answer(analyst, "This position is impossible.")
    assert list(analyst.states.values()) == ["1", "3", "1", "flagged", "covered", "covered"]
    assert analyst.cell((0, 1)).get_attribute("aria-label").endswith("outlined")
    assert violations(analyst) == []
    analyst.keyboard.press("Backspace", "2")
    expect_answer(analyst, "One cell is safe.")
    analyst.press("Undo")
    assert analyst.state((0, 1)) == "covered"


def test_a_tap_draws_only_while_cells_are_being_edited(on_phone):
    on_phone.press("Try an example")
    expect_answer(on_phone, "Two cells are safe.")
    on_phone.cell((8, 0)).tap()
    on_phone.press("Edit cells")
    on_phone.press("2")
    on_phone.cell((8, 8)).tap()
    on_phone.until(lambda: on_phone.state((8, 8)) == "2")
    assert on_phone.state((8, 0)) == "covered"


def test_the_largest_field_is_analysed(analyst):
    paste(analyst, "100x100x1500\n" + ("H" * 100 + "\n") * 99 + "H" * 99 + "0")
    expect_answer(analyst, "Three cells are safe.")
    assert analyst.can_see(analyst.cell((98, 98)))


def test_with_no_server_the_page_says_that_it_needs_one_and_loses_nothing(analyst):
    page = analyst.page
    page.route("**/api/*", lambda route: route.abort())
    submit(analyst, POSITION.to_text())
    expect(page.locator("#refusal")).to_contain_text("the coach is not on this device")
    expect(page.get_by_role("textbox")).to_have_value(POSITION.to_text())
    analyst.press("Start drawing")
    expect(page.locator("#summary")).to_contain_text("the coach is not on this device")
    assert violations(analyst) == []
    page.unroute("**/api/*")
    analyst.press("Try again")
    expect_answer(analyst, "A guess is needed.")
    analyst.forgive("ERR_FAILED")


def test_a_crop_needs_no_count_and_shows_only_what_is_certain(on_phone):
    page = on_phone.page
    submit(on_phone, "? ? ? ? ?\n1 1 1 1 1\n0 0 0 0 0")
    expect(page.get_by_text("Edges are taken as walls.")).to_be_visible()
    on_phone.press("No count: show what is certain")
    expect_answer(on_phone, "No cell here is certain to be safe.")
    page.get_by_label("Left").uncheck()
    expect_answer(on_phone, ANSWER)
    page.reload()
    expect_answer(on_phone, ANSWER)
    assert "ringed: safe" in on_phone.cell((0, 2)).get_attribute("aria-label")
    assert page.locator("[aria-label$='chance of a mine']").count() == 0
    assert violations(on_phone) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Part of a field").uncheck()
    expect_answer(on_phone, "How many mines are there?")


def test_cells_that_a_smaller_size_leaves_out_come_back(analyst):
    def enter(name, value):
        field(analyst, name).fill(value)
        field(analyst, name).press("Enter")

    paste(analyst, POSITION.to_text())
    expect_answer(analyst, ANSWER)
    enter("Columns", "3")
    enter("Rows", "4")
    analyst.press("Edit cells")
    analyst.mouse.click((0, 0))
    analyst.page.reload()
    enter("Columns", "7")
    enter("Rows", "5")
    assert analyst.states == states_in(POSITION) | {(0, 0): "1"}


def test_a_meaning_that_could_not_be_changed_is_not_shown_or_used_later(analyst):
    paste(analyst, "8 mines\n" + written(POSITION, "tatham"))
    expect_answer(analyst, ANSWER)
    analyst.page.route("**/api/read*", lambda route: route.abort(), times=1)
    field(analyst, "- means").select_option("Covered")
    expect(field(analyst, "- means")).to_have_value("empty")
    field(analyst, "* means").select_option("Covered")
    analyst.until(lambda: analyst.state((2, 2)) == "covered")
    assert analyst.state((0, 0)) == states_in(POSITION)[0, 0]
    analyst.forgive("ERR_FAILED")


def test_version_2_of_the_work_in_a_tabs_history_opens(analyst):
    entry = json.loads(stored.sample("analyser-2.json"))
    analyst.page.evaluate("entry => history.replaceState(entry, '')", entry)
    analyst.page.reload()
    expect(analyst.page.get_by_label("Right")).to_be_checked()
    field(analyst, "Columns").fill("4")
    field(analyst, "Columns").press("Enter")
    assert list(analyst.states.values()) == [*"1212", "flagged", *["covered"] * 3]


def test_version_1_of_the_work_in_a_tabs_history_opens(analyst):
    entry = json.loads(stored.sample("analyser-1.json"))
    analyst.page.evaluate("entry => history.replaceState(entry, '')", entry)
    analyst.page.reload()
    expect_answer(analyst, "One cell is safe.")
    assert list(analyst.states.values()) == ["1", "2", "1", "flagged", "covered", "covered"]
