"""The ways from a solo page to the review and to the lessons."""

import re

import pytest

from tests.browser import winter
from tests.browser.progress import games, stored
from tests.browser.progress.stored import BLOCK
from tests.browser.winter import MINE


def lose_the_daily(player):
    player.visit("/daily")
    games.lose(player, games.begin(player, "intermediate", "daily-2030-01-15"))


def win_a_practice_game(player):
    games.clear(player, games.visit_and_begin(player, "beginner", "winter"))


@pytest.mark.parametrize("finish", [lose_the_daily, win_a_practice_game])
def test_review_opens_a_finished_game_once_it_is_stored(desktop, finish):
    finish(desktop)
    desktop.button("Review").click()
    desktop.page.wait_for_url("**/review?game=*")
    (replay,) = stored.store(desktop, "replays")
    assert desktop.page.url.endswith(f"={replay['game']['id']}")


def test_where_storage_is_blocked_the_game_travels_to_its_review_in_the_address(desktop):
    desktop.page.add_init_script(BLOCK)
    mouse = winter.start(desktop)
    assert desktop.button("Review").count() == 0
    mouse.reveal(MINE)
    desktop.button("Review").click()
    desktop.page.wait_for_url(re.compile("/review#"))
    read = "async (text) => (await import(MODULES + 'model/replay-link.js')).readLink(text)"
    size = winter.game().size
    moves = stored.run(desktop, read, desktop.page.url.partition("#")[2])["moves"]
    assert [size.cell(move["cell"]) for move in moves] == [winter.FIRST, MINE]


def test_a_first_visit_offers_the_one_minute_start_once_and_clear_of_the_field(phone):
    offer = phone.page.get_by_role("link", name="one-minute start")
    phone.visit()
    box = phone.grid.bounding_box()
    assert offer.get_attribute("href") == "/learn#start"
    assert phone.can_see(offer)
    assert phone.can_see(phone.grid)
    phone.reload()
    assert (offer.count(), phone.grid.bounding_box()) == (0, box)
