"""The review page: what it opens on, and the ways through a game."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from minewise.coach.review import review
from minewise.coach.words import percent
from minewise.rules import Game, Layout, Move, MoveKind, Replay, Size
from minewise.solver import solve
from tests.browser import probes
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.browser.review.reviewer import comment, is_at, states_in
from tests.coach.review.players import beginner, played, reaching

GAME = played(Size(8, 6, 9), 1453, slips=0.5, lives=3)
"""A short game with three lives, a lifted flag, and a chord on a wrong one."""
FOUND = review(GAME)
POSITIONS = [turn.before for turn in GAME.turns()]


def test_it_opens_on_the_move_that_mattered_with_the_odds_as_they_were(desktop):
    reviewer.hand_over(desktop, GAME)
    key = FOUND.comments[FOUND.key_move]
    assert comment(desktop) == [f"Move {FOUND.key_move + 1} · {key.label}", key.title, key.sentence]
    assert key.sentence in desktop.heard
    assert reviewer.game_figures(desktop)["Efficiency"] == f"{FOUND.efficiency:.0f}%"
    desktop.grid.locator("[aria-label$='chance of a mine']").first.wait_for()
    chances = solve(POSITIONS[FOUND.key_move]).probabilities
    labels = desktop.grid.locator("[aria-label$='chance of a mine']").evaluate_all(
        "all => all.map(c => c.ariaLabel)"
    )
    for label in labels:
        row, column = map(int, re.findall(r"\d+", label)[:2])
        assert label.endswith(f", {percent(chances[row - 1][column - 1])} chance of a mine")
    desktop.page.get_by_label("Odds").uncheck()
    assert desktop.grid.locator("[aria-label$='chance of a mine']").count() == 0
    desktop.keyboard.tab_to(desktop.grid)
    assert desktop.selection == GAME.moves[FOUND.key_move].cell


def test_each_step_shows_the_position_before_a_move_and_its_verdict(desktop):
    reviewer.hand_over(desktop, GAME)
    desktop.page.keyboard.press("Home")
    for at, move in enumerate(FOUND.moves):
        marked = [cells for step in FOUND.comments[at].proof[:1] for cells in step.marks.values()]
        starred = set(move.exploded).difference(*marked)
        shown = states_in(POSITIONS[at]) | dict.fromkeys(starred, "exploded mine")
        assert desktop.states == shown | dict.fromkeys(move.wrong_flags, "wrong flag")
        assert desktop.page.text_content("#label") == f"Move {at + 1} · {FOUND.comments[at].label}"
        desktop.page.keyboard.press("ArrowRight")
    assert comment(desktop)[0] == "The end"
    mines = {
        cell for cell, state in desktop.states.items() if "mine" in state or state == "flagged"
    }
    assert mines == GAME.layout.mines


def test_the_slider_the_chart_and_the_turning_points_lead_to_their_moves(desktop):
    reviewer.hand_over(desktop, GAME)
    slider = desktop.page.get_by_role("slider", name="Move")
    slider.press("Home")
    slider.press("ArrowRight")
    said = f"Move 2 of {len(FOUND.moves)}, at 0:00: {FOUND.comments[1].label}"
    assert slider.get_attribute("aria-valuetext") == said
    points = desktop.page.get_by_role("list", name="Turning points").get_by_role("button")
    assert points.count() == len(FOUND.turning_points) > 1
    points.first.click()
    is_at(desktop, f"Move {FOUND.turning_points[0] + 1} ")
    box = desktop.page.get_by_role("img", name="Progress over time").bounding_box()
    longest = max(range(len(FOUND.moves) - 1), key=lambda at: FOUND.moves[at].wait_ms)
    across = GAME.moves[longest].time_ms / FOUND.time_ms
    desktop.page.mouse.move(box["x"] + 1, box["y"] + 9)
    desktop.page.mouse.down()
    desktop.page.mouse.move(box["x"] + across * box["width"], box["y"] + 60)
    desktop.page.mouse.up()
    is_at(desktop, f"Move {longest + 1} ")
    reviewer.cell(desktop, (0, 0)).click()
    desktop.page.keyboard.press("ArrowRight")
    assert desktop.selection == (0, 1)
    is_at(desktop, f"Move {longest + 1} ")


def test_it_plays_at_the_games_own_pace_and_stops_at_the_end(desktop):
    moves = [Move(1000 * at, MoveKind.FLAG, (0, 0)) for at in range(1, 7)]
    lost = reviewer.lost_game()
    reviewer.hand_over(desktop, replace(lost, moves=(lost.moves[0], *moves)))
    desktop.press("Play the replay")
    desktop.wait(2000)
    is_at(desktop, "Move 4 ")
    desktop.press("Pause the replay")
    desktop.wait(2000)
    is_at(desktop, "Move 4 ")
    desktop.press("Speed 1\N{MULTIPLICATION SIGN}")
    desktop.press("Play the replay")
    desktop.wait(2000)
    is_at(desktop, "The end")
    assert desktop.button("Play the replay").is_visible()


def test_a_proof_of_several_steps_is_walked_on_the_field(desktop):
    field = """
        . . * . * .
        . . * * 2 1
        . 2 2 2 1 0
        * 1 0 0 0 0
    """
    replay = reaching(field, (MoveKind.REVEAL, (0, 2)))
    *_, earlier, last = review(replay).comments[-1].proof
    reviewer.hand_over(desktop, replay)
    assert earlier.text in desktop.page.text_content("#step-text")
    for mine in earlier.marks["mine"]:
        expect(reviewer.cell(desktop, mine)).to_have_attribute("aria-label", re.compile("dotted"))
    desktop.press("Later step")
    assert last.text in desktop.heard
    assert desktop.heard.strip().startswith("Step 2 of 2")


@pytest.mark.parametrize("screen", [(360, 640), (320, 568)], ids=str)
def test_on_a_phone_each_step_and_the_legend_are_in_sight_and_a_dotted_cell_has_a_dot(
    new_player, screen
):
    player = new_player(PHONE | {"viewport": dict(zip(("width", "height"), screen, strict=True))})
    player.page.add_init_script(probes.NOTE_WRITTEN)
    replay = beginner("q3", (MoveKind.REVEAL, (4, 4)), (MoveKind.REVEAL, (6, 5)))
    reviewer.hand_over(player, replay)
    expect(player.page.locator("#odds-note")).to_contain_text("Risk in %")
    assert player.states[6, 5] == "exploded mine"
    for step in range(1, 6):
        assert player.page.text_content("#step-count") == f"Step {step} of 5"
        for part in ("#odds-note", "#step-text", "#step-verdict", "#replay .frame"):
            box = player.page.locator(part).bounding_box()
            assert 0 <= box["y"] <= screen[1] - box["height"], part
        player.page.locator("#later-step").dispatch_event("click")
    label = reviewer.cell(player, (6, 5)).get_attribute("aria-label")
    assert "covered, dotted: a mine" in label
    assert player.grid.locator("[aria-label$='covered, 0% chance of a mine']").count()
    written = player.page.evaluate("written")
    assert ("0%" in written, "0" in written) == (True, False)


def test_back_shows_the_file_that_its_address_stood_for_with_its_remarks(desktop):
    reviewer.hand_over(desktop, replace(GAME, player="Ann"), ["This file may be cut."])
    first = desktop.page.url
    reviewer.hand_over(desktop, replace(reviewer.lost_game(), player="Bo"))
    remarks = desktop.page.get_by_role("list", name="Remarks on the file")
    assert not remarks.is_visible()
    desktop.page.go_back()
    desktop.page.go_back()
    expect(desktop.page.locator("#subject")).to_contain_text("Ann")
    assert (desktop.page.url, remarks.inner_text()) == (first, "This file may be cut.")


def test_control_characters_in_a_name_do_not_reach_the_page(desktop):
    name = "A\N{RIGHT-TO-LEFT OVERRIDE}n\N{ZERO WIDTH SPACE}n\x1b"
    reviewer.hand_over(desktop, replace(GAME, player=name), [name])
    assert desktop.page.text_content("#subject").endswith(" · Ann")
    assert desktop.page.text_content("#remarks") == "Ann"


def test_exports_of_different_games_have_different_names(desktop):
    names = set()
    for seed in ("a", "b"):
        moves = (MoveKind.REVEAL, (4, 4)), (MoveKind.FLAG, (0, 0))
        reviewer.hand_over(desktop, beginner(seed, *moves))
        desktop.page.keyboard.press("End")
        for button in ("Game as EVF", "Field as MBF", "Position as .mine"):
            with desktop.page.expect_download() as download:
                desktop.press(button)
            names.add(download.value.suggested_filename)
    assert len(names) == 6


def test_play_again_after_todays_daily_opens_the_daily(desktop):
    desktop.visit("/daily")
    today = desktop.page.evaluate("new Date().toLocaleDateString('sv')")
    game = Game(Size.parse("intermediate"), f"daily-{today}")
    game.reveal(8, 8)
    games.activate(desktop, [(8, 8)])
    games.activate(desktop, [min(game.layout.mines)])
    reviewer.press_review(desktop)
    assert desktop.page.get_by_role("link", name="Play Again").get_attribute("href") == "/daily"


def test_a_flag_that_the_cap_refused_is_an_idle_click(desktop):
    desktop.visit(field="5x5/1", seed="a")
    desktop.mouse.flag((0, 0))
    desktop.mouse.flag((0, 1))
    desktop.mouse.flag((0, 0))
    games.clear(desktop, games.begin(desktop, "5x5/1", "a", (2, 2)))
    efficiency = desktop.result["Efficiency"]
    reviewer.press_review(desktop)
    assert reviewer.game_figures(desktop)["Efficiency"] == efficiency
    desktop.page.keyboard.press("Home")
    desktop.press("Next move")
    assert comment(desktop)[:2] == ["Move 2 · Wasted click", "Nothing changed."]
    desktop.press("Next move")
    assert (desktop.states[0, 0], desktop.states[0, 1]) == ("flagged", "covered")


def test_the_largest_game_from_a_file_is_reviewed_with_its_players_name_as_text(desktop):
    layout = Layout.seeded(Size(100, 100, 900), "large", (0, 0))
    flags = [Move(999 * at, MoveKind.FLAG, (50 + at // 100 % 50, at % 100)) for at in range(17_000)]
    moves = (Move(0, MoveKind.REVEAL, (0, 0)), *flags)
    reviewer.hand_over(desktop, Replay(layout, moves, player="<img src=x>"))
    assert desktop.page.text_content("#subject").endswith("900 mines · Unfinished · <img src=x>")
    assert desktop.page.text_content("#unshared") == "This game is too long for a link."
    desktop.page.keyboard.press("End")
    is_at(desktop, "The end")


def test_version_1_of_a_handed_game_opens(desktop):
    desktop.visit("/settings")
    script = "(text) => sessionStorage.setItem('minewise.handed', text)"
    desktop.page.evaluate(script, stored.sample("handed-1.json"))
    desktop.page.goto("/review?file")
    is_at(desktop, "Move 2 · Forced 50/50")


def test_with_no_server_it_says_that_it_needs_one_and_can_try_again(desktop):
    reviewer.lose_by_a_needless_guess(desktop)
    desktop.page.route("**/api/review", lambda route: route.fulfill(body="Some other program"))
    desktop.button("Review").click()
    expect(desktop.page.get_by_role("alert")).to_contain_text("the coach is not on this device")
    desktop.page.unroute("**/api/review")
    desktop.button("Try again").click()
    reviewer.await_review(desktop)
    is_at(desktop, "Needless guess that hit a mine")


def test_a_game_that_is_not_here_says_why(desktop):
    stored.give(desktop, [stored.result(1)])
    for query, cause in {
        "?game=game1": "replay was dropped to save space",
        "?game=other": "This game is not in your history",
        "?race=other": "This race is not in your history",
        "?file": "no longer holds the file",
        "": "Choose a game",
    }.items():
        assert cause in reviewer.refusal(desktop, f"/review{query}")


@pytest.mark.parametrize(
    ("device", "theme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "dark phone"]
)
def test_the_review_passes_axe_and_fits_the_screen(new_player, device, theme):
    player = new_player(device, real_time=True, color_scheme=theme)

    def check():
        assert violations(player) == []
        width = player.page.evaluate("document.documentElement.scrollWidth")
        assert width == device["viewport"]["width"]

    reviewer.refusal(player, "/review#1.x")
    check()
    reviewer.hand_over(player, replace(GAME, player="w" * 200))
    player.grid.locator("[aria-label$='chance of a mine']").first.wait_for()
    check()
    player.press("Try from here")
    check()
