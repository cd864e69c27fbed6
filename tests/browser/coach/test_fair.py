"""Fair games in the page. The seed decides each draw, so Python plays the same game."""

import re

from playwright.sync_api import expect

from tests.api.client import answer
from tests.api.fair_games import FairGame, played
from tests.browser.coach import coached
from tests.browser.player import STATES
from tests.browser.progress import games

DENSE, SEED = "6x6/9", 4


def await_state(player, game):
    wanted = {game.size.cell(at): STATES[code] for at, code in enumerate(game.field.cells)}
    player.until(lambda: player.states == wanted)


def win_with_forced_guesses(player, hand):
    plan, game = played(DENSE, SEED), FairGame(DENSE, SEED)
    assert any(told["mines"] for _, told in plan.asked), "A guess must be on a mine."
    player.visit(field=DENSE, seed=SEED, fair=1)
    hand.reveal((3, 3))
    for _, _, at in plan.moves[1:]:
        await_state(player, game)
        hand.reveal(game.size.cell(at))
        game.play(game.size.cell(at))
    player.until(lambda: "You won" in player.heard)


def test_a_finger_and_a_mouse_win_with_forced_guesses(new_player):
    player = new_player(has_touch=True)
    for hand in (player.finger, player.mouse):
        win_with_forced_guesses(player, hand)


def test_keys_win_with_forced_guesses_and_the_review_blames_none(desktop):
    win_with_forced_guesses(desktop, desktop.keyboard)
    desktop.press("Review")
    expect(desktop.page.locator("#subject")).to_contain_text(", fair")
    expect(desktop.page.locator("#sentence")).to_contain_text("a forced guess never hits a mine")
    again = desktop.page.get_by_role("link", name="Play Again")
    expect(again).to_have_attribute("href", re.compile("seed=4&first=21&fair=1"))


def test_the_picker_remembers_fair_and_a_needless_guess_by_touch_gets_its_lesson(phone):
    phone.visit()
    picker = phone.open_picker()
    picker.get_by_role("radio", name="Fair").check()
    picker.get_by_role("button", name="Medium").click()
    phone.reload()
    phone.press("New Game")
    assert (coached.saved(phone)["field"], coached.saved(phone)["fair"]) == ("medium", True)

    game = FairGame("medium", "a")
    phone.visit(field="medium", seed="a", fair=1)
    phone.finger.reveal((3, 3))
    safe = game.odds.safe
    guess = next(cell for cell in game.unsure if cell not in game.field.layout.mines)
    phone.finger.reveal(guess)
    phone.until(lambda: "Needless guess: row" in phone.heard)
    assert phone.state(guess) == "exploded mine"
    assert set() < coached.named(phone, "ringed") <= safe
    usual = phone.page.viewport_size
    for viewport in ({"width": 1440, "height": 900}, usual):
        phone.page.set_viewport_size(viewport)
        line = phone.page.locator("#decided")
        assert line.evaluate("line => line.scrollHeight - line.clientHeight") <= 2

    phone.press("Play Again")
    phone.finger.reveal((3, 3))
    await_state(phone, game)
    assert games.statistics(phone, "Medium fair")["Lost"] == "1"


def test_proven_moves_need_no_server_and_any_other_outlasts_an_outage_and_a_reload(desktop):
    game = FairGame("beginner", "a")
    desktop.visit(field="beginner", seed="a", fair=1)
    with desktop.page.expect_response("**/api/fair") as asked:
        desktop.mouse.reveal((3, 3))
    asked.value.finished()
    desktop.page.route("**/api/fair", lambda route: route.abort())
    (_, now), *later = answer("fair", game.question())["ahead"]
    first, then = next((opened[0], safe[0]) for opened, safe in later if len(opened) == 1)
    assert then not in now
    for cell in map(game.size.cell, (first, then)):
        desktop.mouse.reveal(cell)
        game.play(cell, ask=False)
        await_state(desktop, game)

    guess, seconds = game.unsure[0], desktop.seconds
    desktop.mouse.reveal(guess)
    coached.notice(desktop, re.compile("Your move is kept.*server cannot be reached"))
    expect(desktop.cell(guess)).to_have_attribute("aria-busy", "true")
    desktop.mouse.reveal(game.unsure[-1])
    desktop.wait(60_000)
    await_state(desktop, game)
    desktop.reload()
    desktop.page.unroute("**/api/fair")
    desktop.press("Resume")
    assert game.play(guess) == "needless-guess"
    desktop.until(lambda: "You lost" in desktop.heard)
    assert (desktop.state(guess), desktop.seconds, desktop.notices) == (
        "exploded mine",
        seconds,
        [],
    )
    coached.forgive_failed_requests(desktop)
