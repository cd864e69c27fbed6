"""No test finds anything of the one before it."""

import pytest

from tests.browser import winter
from tests.browser.devices import PHONE
from tests.browser.player import Player
from tests.browser.tabs import Tabs

TRACES = """async () => [
  localStorage.length, sessionStorage.length, (await indexedDB.databases()).length,
  (await caches.keys()).length, document.cookie, history.length, innerWidth, Date.now(),
  window.left, (await fetch("/healthz")).status,
]"""


@pytest.fixture
def tabs(browser):
    earlier = browser.contexts
    yield Tabs(browser)
    for context in set(browser.contexts) - set(earlier):
        context.close()


@pytest.fixture
def lend(tabs, server_url):
    return lambda: tabs.lend(real_time=False, base_url=server_url, service_workers="block", **PHONE)


def traces(player):
    player.page.goto("/healthz?traces")
    return player.page.evaluate(TRACES)


def test_a_tab_that_is_lent_again_is_as_it_was_when_new(tabs, lend):
    tab = lend()
    first = Player(tab.page)
    when_new = traces(first)
    winter.start(first, first.finger)
    first.page.evaluate("""document.cookie = "a=b"; caches.open("kept");
      addEventListener("pagehide", () => sessionStorage.late = localStorage.late = "yes")""")
    first.page.add_init_script("window.left = 1")
    first.page.context.add_init_script("window.left = 2")
    first.new_tab()
    first.page.route("**/healthz", lambda route: route.fulfill(status=502))
    first.page.set_viewport_size({"width": 500, "height": 500})
    first.page.keyboard.down("Shift")
    first.finger.down(winter.SAFE)
    tabs.take_back(tab)

    assert lend() is tab
    second = Player(tab.page)
    assert traces(second) == when_new
    assert tab.page.context.pages == [tab.page]
    winter.start(second, second.finger)
    tab.page.evaluate("addEventListener('keydown', event => window.shifted = event.shiftKey)")
    second.keyboard.press("x")
    assert tab.page.evaluate("console.error('Heard once'), shifted") is False
    assert (first.errors, second.errors) == ([], ["Heard once"])


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: page.route("**/*.js", lambda route: route.abort()),
        lambda page: page.context.set_offline(True),
        lambda page: page.clock.resume(),
        lambda page: page.goto("data:text/plain,elsewhere"),
    ],
    ids=["files", "offline", "clock", "elsewhere"],
)
def test_a_tab_that_was_altered_is_closed(tabs, lend, alter):
    tab = lend()
    alter(tab.page)
    tabs.take_back(tab)
    assert tab.page.is_closed()
