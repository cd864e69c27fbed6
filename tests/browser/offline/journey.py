"""A player's day with no network, on any copy of the site: served, or exported under any path."""

import re

from playwright.sync_api import expect

from minewise import Game, Size, best_move, no_guess_field, solve
from tests.api.fair_games import FairGame
from tests.browser.coach import coached
from tests.browser.devices import PHONE
from tests.browser.learn import drills
from tests.browser.race.contestant import Contestant

# Fetching the coach and starting it, on a machine that is busy with other tests.
COACH_MS = 120_000
DENSE, SEED = "10x14/42", "train"


def traveller(new_player, url):
    """`url` is the site's root, with or without a slash at the end."""
    base_url = url.rstrip("/") + "/"
    player = new_player(PHONE, base_url=base_url, service_workers="allow", real_time=True)
    player.page.context.set_default_timeout(COACH_MS)
    return player


def open_page(player, name):
    """By the menu, which knows the site's addresses."""
    player.press("Menu")
    entry = player.page.get_by_role("navigation", name="Pages").get_by_role("link", name=name)
    is_first = entry.inner_text().startswith(name)
    entry.click()
    if not is_first:
        tabs = player.page.get_by_role("navigation", name="This section")
        tabs.get_by_role("link", name=name).click()
    player.page.wait_for_url(re.compile(f"/{name.lower()}/?$"))


def keep_the_coach(player):
    player.visit("./")
    open_page(player, "Settings")
    player.press("Keep the coach offline")
    player.page.get_by_text("The coach works offline").wait_for()


def play_with_no_network(player, kill_the_host):
    """`player` is a `traveller`."""
    keep_the_coach(player)
    kill_the_host()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    _lose_a_dense_game_with_hints(player)
    _review_it(player)
    _lose_a_fair_game(player)
    _do_a_drill(player)
    _race_the_computer(player)
    coached.forgive_failed_requests(player)


def _lose_a_dense_game_with_hints(player):
    made = no_guess_field(Size.parse(DENSE), SEED)
    game = Game.from_layout(made.layout)
    player.visit("./", field=DENSE, seed=SEED, noguess=1)
    assert coached.named(player, "start here") == {made.start}
    cell = made.start
    for _ in range(3):
        _tap(player, cell)
        game.reveal(*cell)
        coached.hint_to_the_end(player)
        safe = coached.named(player, "ringed")
        assert set() < safe <= solve(game.position).safe
        cell = min(safe)
        player.press("Close")
    _tap(player, min(solve(game.position).mines))
    player.page.get_by_role("region", name=re.compile("^You lost")).wait_for()


def _tap(player, cell):
    player.page.touchscreen.tap(*player.point(cell))
    expect(player.cell(cell)).not_to_have_attribute("aria-label", re.compile(", covered"))


def _review_it(player):
    player.button("Review").click()
    player.page.locator("#replay").wait_for()
    expect(player.page.locator("#replay")).to_contain_text("certain")


def _lose_a_fair_game(player):
    game = FairGame("medium", "a")
    player.visit("./", field="medium", seed="a", fair=1)
    _tap(player, (3, 3))
    _tap(player, next(cell for cell in game.unsure if cell not in game.field.layout.mines))
    player.page.locator("#decided").get_by_text("Needless guess").wait_for()


def _do_a_drill(player):
    open_page(player, "Learn")
    player.page.goto(f"{player.page.url}#1-2")
    player.page.locator("[id='1-2'] [role=grid]").wait_for()
    drills.solve_drill(player)
    drills.new_drill(player)
    drills.solve_drill(player)


def _race_the_computer(player):
    open_page(player, "Race")
    racer = Contestant(player, None)
    player.page.locator("#lobby").get_by_role("button", name="Easy").click()
    racer.page.locator("#race").wait_for()
    racer.await_start()
    for _ in range(3):
        open_a_safe_cell(racer)
    before = racer.states
    racer.reload()
    racer.page.locator("#race").wait_for()
    racer.await_start()
    assert racer.states == before
    rivals = racer.page.get_by_role("progressbar", name="Rival's progress", exact=True)
    expect(rivals).to_have_attribute("aria-valuenow", re.compile("^[1-9]"))
    racer.resign()
    racer.hears("You lost. You resigned.")
    racer.button("Review").click()
    player.page.locator("#replay").wait_for()
    assert "race=" in player.page.url


def open_a_safe_cell(racer):
    """Or the least risky, and then waits out any freeze."""
    position = drills.position_on_show(racer)
    _tap(racer, best_move(position))
    racer.page.locator("#race.frozen").wait_for(state="detached")
