"""Files that are dropped or chosen, and those that the review hands out."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minewise.formats import read, write
from minewise.rules import Game, Position
from tests.browser.analyse.analyst import (
    assert_odds,
    downloaded,
    drop,
    expect_answer,
    submit,
)
from tests.browser.axe import violations
from tests.browser.progress import games
from tests.browser.review import reviewer
from tests.browser.review.reviewer import states_in
from tests.drawing import layout_from
from tests.formats import makers

REPLAYS = Path(__file__).parents[4] / "shared" / "data" / "replays"


def whole_review(player):
    expect(player.page.locator("#spent")).not_to_be_empty()
    texts = ("#subject", "#turning-points", "#missed", "#spent")
    parts = [player.page.text_content(part) for part in texts]
    return reviewer.comment(player), reviewer.game_figures(player), player.states, parts


@pytest.mark.skipif(not REPLAYS.is_dir(), reason="Others' replays are not part of the project.")
def test_a_real_replay_that_is_dropped_opens_in_the_review(analyst):
    name = "expert-loss.avf"
    expected = json.loads((REPLAYS / "expected.json").read_text(encoding="utf-8"))[name]
    drop(analyst, name, (REPLAYS / name).read_bytes())
    reviewer.await_review(analyst)
    figures = reviewer.game_figures(analyst)
    assert figures["3BV"] == f"{expected['3bv_solved']}/{expected['3bv']}"
    assert (expected["time_ms"], figures["Time"]) == (65620, "1:05.62")
    assert analyst.page.text_content("#subject").startswith("Expert · Lost")
    analyst.page.keyboard.press("End")
    assert "exploded mine" in analyst.states.values()


def test_the_readers_remarks_on_a_file_are_shown_in_its_review(analyst):
    drop(analyst, "moved.evf", makers.evf(mode=10))
    reviewer.await_review(analyst)
    remarks = analyst.page.get_by_role("list", name="Remarks on the file")
    expect(remarks).to_contain_text("may move mines")


def test_a_game_of_our_own_gives_the_same_review_after_a_trip_through_evf(analyst):
    reviewer.lose_by_a_needless_guess(analyst)
    reviewer.press_review(analyst)
    before, layout = whole_review(analyst), reviewer.lost_game().layout
    game = Game.from_layout(layout)
    game.reveal(*reviewer.FIRST)
    evf = downloaded(analyst, "Game as EVF")
    assert read(downloaded(analyst, "Field as MBF")).value == layout
    assert Position.from_text(downloaded(analyst, "Position as .mine").decode()) == game.position

    analyst.button("Analyse this position").click()
    expect(analyst.page.locator("#summary")).to_contain_text("No guess is needed")
    assert analyst.states == states_in(game.position)
    assert_odds(analyst, game.position)
    drop(analyst, "game.evf", evf)
    reviewer.await_review(analyst)
    assert whole_review(analyst) == before
    analyst.page.go_back()
    expect(analyst.page.locator("#summary")).to_contain_text("No guess is needed")


def test_the_name_in_a_chosen_file_stays_text(analyst):
    name = "<img src=x onerror=alert(1)>"
    evf = write(replace(reviewer.lost_game(), player=name), "evf")
    with analyst.page.expect_file_chooser() as chooser:
        analyst.press("Choose a file")
    chooser.value.set_files({"name": "GAME.EVF", "mimeType": "", "buffer": evf})
    reviewer.await_review(analyst)
    assert analyst.page.text_content("#subject").endswith(name)


def test_a_layout_is_downloaded_or_played_and_sets_no_record(analyst):
    layout = layout_from("* . . . \n . . . . \n . . . *")
    submit(analyst, "*...\n....\n...*")
    expect_answer(analyst, "A layout: 4\u00d73, 2 mines.")
    assert set(analyst.states.values()) == {"covered"}
    assert violations(analyst) == []
    analyst.page.get_by_label("Show the mines").check()
    assert {cell for cell, state in analyst.states.items() if state == "mine"} == layout.mines
    assert read(downloaded(analyst, "Download as MBF")).value == layout

    standard = reviewer.lost_game().layout
    drop(analyst, "field.mbf", write(standard, "mbf"))
    expect_answer(analyst, "A layout: 9\u00d79, 10 mines.")
    analyst.visit(analyst.page.get_by_role("link", name="Play this field").get_attribute("href"))
    cells = map(standard.size.cell, range(standard.size.area))
    games.activate(analyst, [cell for cell in cells if cell not in standard.mines])
    assert "No record: this field came from a link or a file." in games.earned(analyst)


def test_a_bad_file_gets_its_cause_and_costs_no_work(on_phone):
    page, evf = on_phone.page, write(reviewer.lost_game(), "evf")
    refusal = page.locator("#refusal")
    big = {"name": "big.avf", "mimeType": "", "buffer": bytes(4 * 2**20 + 1)}
    page.locator("input[type=file]").set_input_files(big)
    expect(refusal).to_contain_text("larger than the limit of 4 MB")
    drop(on_phone, "<b>.png", b"\x89PNG\r\n\x1a\n" + bytes(40))
    expect(refusal).to_contain_text("“<b>.png” cannot be read.")
    submit(on_phone, "01H\n01H\n0H")
    expect(refusal).to_contain_text("Row 3 has 2 cells")
    assert on_phone.can_see(refusal)
    assert violations(on_phone) == []

    on_phone.press("Try an example")
    expect_answer(on_phone, "Two cells are safe.")
    drop(on_phone, "cut.evf", evf[:-12])
    expect(page.locator("#notices")).to_contain_text("“cut.evf” cannot be read.")
    expect_answer(on_phone, "Two cells are safe.")
    on_phone.forgive("400")
