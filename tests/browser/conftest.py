import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.launch import headless_shell
from tests.browser.player import PATIENCE_SECONDS, Player
from tests.browser.tabs import Tabs

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="session")
def browser():
    with headless_shell() as started:
        yield started


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def new_player(tabs, server_url):
    """Makes players, each on a device of their own. An error in any page fails the test."""
    players, lent = [], []

    def make(device=DESKTOP, *, real_time=False, **options):
        # A service worker would fetch the whole release for each test.
        usual = {"base_url": server_url, "service_workers": "block"}
        lent.append(tabs.lend(real_time=real_time, **usual | device | options))
        players.append(Player(lent[-1].page, real_time=real_time))
        return players[-1]

    yield make
    for tab in lent:
        tabs.take_back(tab)
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def desktop(new_player):
    return new_player(DESKTOP)


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
