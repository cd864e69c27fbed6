"""A file with several games."""

from playwright.sync_api import expect

from minewise.formats import write
from tests.browser.analyse.analyst import drop
from tests.browser.axe import violations
from tests.formats.makers import GAME, evfs


def test_a_game_is_chosen_from_a_set_and_back_returns_to_the_list(on_phone):
    page, game = on_phone.page, write(GAME, "evf")
    drop(on_phone, "session.evfs", evfs(game[:-9], game))
    games = page.locator("#games button")
    expect(games).to_have_text([f"Game {n}: 5\u00d73/2, won, 2.3 s" for n in (1, 2)])
    assert violations(on_phone) == []
    games.first.click()
    expect(page.locator("#notices")).to_contain_text("Game 1 of 2: The EVF replay is cut short.")
    on_phone.forgive("400")
    games.last.click()
    page.wait_for_url("**/review*")
    page.go_back()
    expect(games).to_have_count(2)
    expect(games.last).to_be_visible()
