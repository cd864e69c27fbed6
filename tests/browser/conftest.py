import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.launch import headless_shell
from tests.browser.player import PATIENCE_SECONDS, Player

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`${event.violatedDirective} blocked ${event.blockedURI}`))"""


@pytest.fixture(scope="session")
def browser():
    with headless_shell() as started:
        yield started


@pytest.fixture
def new_player(browser, server_url):
    """Makes players, each on a device of their own. An error in any page fails the test."""
    players = []

    def make(device=DESKTOP, *, real_time=False, **options):
        # A service worker would fetch the whole release for each test.
        usual = {"base_url": server_url, "service_workers": "block"}
        context = browser.new_context(**usual | device | options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.add_init_script(REPORT_VIOLATIONS)
        players.append(Player(context.new_page(), real_time=real_time))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def desktop(new_player):
    return new_player(DESKTOP)


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
