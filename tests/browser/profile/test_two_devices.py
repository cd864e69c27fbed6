import json

import pytest
from playwright.sync_api import expect

from minewise import solve
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.profile import owner
from tests.browser.progress import games, stored
from tests.browser.train import trainee
from tests.profiles.members import every_row, profile_host
from tests.race_server.hosts import RedisServer


@pytest.fixture
def servers(tmp_path, postgres):
    url = postgres.new_database()
    with (
        RedisServer(tmp_path) as redis,
        profile_host(tmp_path / "first", url, redis) as first,
        profile_host(tmp_path / "second", url, redis) as second,
    ):
        yield first, second


def blunder(player, seed):
    """A loss on a mine that the numbers showed, which makes a card."""
    game = games.visit_and_begin(player, "beginner", seed)
    games.activate(player, [min(solve(game.position).mines)])


def sync(player, outcome="✓ Synced just now."):
    player.visit("/profile")
    player.press("Sync now")
    player.until(lambda: outcome in player.heard)


def due_cards(player):
    """How many, and the first of them."""
    player.visit("/train?mode=cards")
    player.until(lambda: trainee.is_posed(player))
    return int(trainee.figure(player, "Cards", "Due").text_content()), player.states


def statistics(player):
    by_field = games.statistics(player, "Beginner")
    return by_field, games.figures(games.card(player, "Level")), games.rows(player, "Games")


def test_a_phone_that_played_offline_and_a_laptop_agree_through_two_servers(new_player, servers):
    first, second = servers
    laptop = new_player(DESKTOP, base_url=first.url)
    phone = new_player(PHONE, base_url=second.url, service_workers="allow")
    for player in (laptop, phone):
        player.forgive("Failed to load resource")

    blunder(laptop, "a")
    owner.create(laptop, "Ada")
    owner.join(phone, owner.new_link(laptop).replace(first.url, second.url), "Ada")

    phone.visit("/")
    phone.until(lambda: phone.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    second.kill()
    games.win(phone, games.visit_and_begin(phone, "beginner", "c"), seconds=20)
    blunder(phone, "b")
    sync(phone, "cannot be reached")
    second.start()

    for player in (phone, laptop):
        sync(player)
    shown = statistics(laptop)
    assert sorted(row[1] for row in shown[-1]) == ["Lost", "Lost", "Won"]
    assert statistics(phone) == shown

    due, _ = due_cards(laptop)
    assert due > 1, "The phone's games gave no cards."
    trainee.answer_and_go_on(laptop)
    for player in (laptop, phone):
        sync(player)
    left, first_card = due_cards(phone)
    assert due_cards(laptop) == (left, first_card)
    assert left == due - 1

    laptop.visit("/profile")
    held = json.loads(stored.download(laptop, "Download it all"))
    assert (held["profile"]["name"], len(held["results"])) == ("Ada", 3)
    laptop.press("Delete profile")
    laptop.press("Yes, delete")
    expect(laptop.button("Create profile")).to_be_visible()
    assert {table: rows for table, rows in every_row(first).items() if rows} == {}
    phone.visit("/profile")
    expect(phone.page.get_by_text("no longer linked to “Ada”")).to_be_visible()
    assert stored.outcomes(phone) == stored.outcomes(laptop) == ["lost", "lost", "won"]
