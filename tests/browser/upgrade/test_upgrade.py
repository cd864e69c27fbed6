"""A server is upgraded under a player whose pages are open, and nothing is lost."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.browser import winter
from tests.browser.player import states_of
from tests.browser.progress import games, stored
from tests.browser.race.contestant import Contestant
from tests.browser.review import reviewer
from tests.browser.upgrade import released
from tests.race_server.hosts import Host
from tests.race_server.racer import Racer
from tests.serving import serving, web

WORKER_MS = 90_000
RUNS = "release => document.querySelector('script[type=module]')?.src.includes(release)"
TAKEN_OVER = "() => !ready.waiting && navigator.serviceWorker.controller.state === 'activated'"
FIND_THE_NEW_WORKER = """async () => {
  window.ready = await navigator.serviceWorker.ready;
  await ready.update();
}"""


class Site(Host):
    """The released server, and after `upgrade` today's, on one port and one data folder."""

    def __init__(self, folder, source):
        super().__init__(folder)
        self._source, self._server = source, ExitStack()

    def start(self):
        self._running.enter_context(self._server)
        self._serve(PYTHONPATH=self._source)

    def upgrade(self):
        before = self.release
        self._server.close()
        self._serve()
        assert self.release != before

    def _serve(self, **variables):
        options = "--port", str(self.port), "--data-dir", str(self.folder)
        server = serving(*options, MINEWISE_NO_PROFILES="0", **variables)
        started = self._server.enter_context(server)
        self.url, self.port = started.url, started.port
        self.release = web.get(f"{self.url}/healthz").json()["release"]


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "data", released.unpack(tmp_path)) as started:
        yield started


def test_all_that_a_release_stored_is_whole_after_an_upgrade_under_its_open_pages(site, new_player):
    solo = new_player(base_url=site.url, service_workers="allow", real_time=True)
    made = play_and_share(solo)
    winter.start(solo)
    solo.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=WORKER_MS)
    other = solo.new_tab()
    ada = Contestant(other, site)
    bo = begin_a_race(ada, site)
    first_release, field = site.release, ada.states

    solo.forgive("WebSocket connection to|net::ERR_")
    site.upgrade()

    # The old pages go on with the new server.
    bo.connect(site, code=bo.code, name="Bo", resuming=True, role=None)
    ada.click(cell := ada.numbers()[0])
    ada.shows(cell, r"\d")
    assert ada.states == field | {cell: ada.state(cell)}
    bo.send(type="resign")
    ada.reads_heading("You won")
    assert review_at(other, made.replay_link) == made.review
    assert other.page.evaluate(RUNS, first_release)

    # The new release takes over while a tab is in mid-game on the old.
    other.page.evaluate(FIND_THE_NEW_WORKER)
    other.page.wait_for_function("() => ready.waiting", timeout=WORKER_MS)
    # As a page between games does, but from a quiet one: a request to the old worker as it stops
    # would restart it, and stall the change.
    other.page.wait_for_load_state("networkidle")
    other.page.evaluate("ready.waiting.postMessage('take over')")
    other.page.wait_for_function(TAKEN_OVER, timeout=WORKER_MS)
    assert solo.page.evaluate(RUNS, first_release)
    games.activate(solo, [winter.SAFE])
    solo.visit("/")
    solo.press("Resume")
    assert solo.page.evaluate(RUNS, site.release)
    assert solo.states == winter.REVEALED

    assert games.totals(solo).items() >= made.totals.items()
    kept = stored.export(solo)
    assert_holds(kept, made.backup)
    assert [(race["outcome"], race["rivalName"]) for race in kept["races"]] == [("won", "Bo")]
    assert stored.store(solo, "aside") == []
    assert not [key for key in stored.everything(solo) if key.startswith("minewise.aside")]

    friend = new_player(base_url=site.url, real_time=True)
    friend.visit("/settings")
    stored.import_file(friend, json.dumps(made.backup))
    assert_holds(stored.export(friend), made.backup)
    assert review_at(friend, made.replay_link) == made.review
    friend.visit(made.challenge_link)
    game = games.begin(friend, "beginner", reviewer.SEED, reviewer.FIRST)
    assert friend.states == states_of(game)


def play_and_share(player):
    """A setting, a win and a loss, and all that the player can take away from them."""
    player.change_setting("Theme", "Dark")
    games.clear(player, games.visit_and_begin(player, "beginner", "a"))
    games.earned(player)
    reviewer.lose_by_a_needless_guess(player)
    reviewer.press_review(player)
    made = SimpleNamespace(
        review=move_on_show(player),
        replay_link=reviewer.link(player, "This replay"),
        challenge_link=reviewer.link(player, "A challenge"),
        totals=games.totals(player),
        backup=stored.export(player),
    )
    assert [result["outcome"] for result in made.backup["results"]] == ["won", "lost"]
    assert (len(made.backup["replays"]), made.backup["settings"]["theme"]) == (2, "dark")
    return made


def begin_a_race(ada, site):
    """She has opened a cell and planted a flag. Returns her rival."""
    ada.page.goto("/race?opponent=friend")
    bo = Racer(site, code=ada.code, name="Bo", role=None)
    ada.await_start()
    bo.reach("racing")
    ada.click(ada.covered(mined=True)[0], "right")
    ada.click(cell := ada.numbers()[0])
    ada.shows(cell, r"\d")
    return bo


def review_at(player, link):
    player.page.goto(link)
    reviewer.await_review(player)
    return move_on_show(player)


def move_on_show(player):
    """Its number and its field. The coach's words may change."""
    return reviewer.comment(player)[0].split()[:2], player.states


def assert_holds(backup, earlier):
    for part in ("results", "replays"):
        assert backup[part] == earlier[part]
    assert all(event in backup["training"] for event in earlier.get("training", []))
    settings = backup["settings"]
    assert settings["keys"].items() >= earlier["settings"]["keys"].items()
    assert settings.items() >= (earlier["settings"] | {"keys": settings["keys"]}).items()
