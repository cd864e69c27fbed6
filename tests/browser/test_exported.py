"""The exported site on a plain file host, which it shares with other apps."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from minewise.site import WEB, build_site
from tests.browser.coach.coached import forgive_failed_requests, notice
from tests.browser.devices import PHONE
from tests.browser.offline.journey import play_with_no_network, traveller
from tests.browser.progress import games, stored
from tests.cli.commands import output_of
from tests.serving import hosting

UNDER_A_PATH = "/games/mines/"
PAGES = ("daily", "race", "learn", "train", "analyse", "stats", "settings")
# Installing fetches every file of a release.
WORKER_MS = 120_000
LONG_AGO = 1_000_000_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory, device_parts):
    """One Minewise at the root, one under a path, and an app that is not ours."""
    root = tmp_path_factory.mktemp("host")
    for base in ("/", UNDER_A_PATH):
        output_of("export", root / base[1:], "--base", base)
    # A browser keeps an old file for a while, but asks again for a new one at each visit.
    for file in root.glob("**/static/**/*"):
        os.utime(file, (LONG_AGO, LONG_AGO))
    (root / "notes").mkdir()
    (root / "notes/index.html").write_text("<link rel=icon href=data:,><h1>Notes</h1>")
    return root


@pytest.fixture
def host(folder):
    with hosting(folder) as server:
        yield server


def install(player, base):
    player.visit(base)
    player.page.wait_for_function(
        "url => navigator.serviceWorker.controller?.scriptURL === location.origin + url",
        arg=f"{base}service-worker.js",
        timeout=WORKER_MS,
    )


@pytest.mark.parametrize("base", ["/", UNDER_A_PATH])
def test_every_page_opens_by_its_address_and_by_the_menu_with_reload_and_back(
    new_player, host, base
):
    player = new_player(base_url=host.url)
    page = player.page
    player.visit(base, field="20x12/50", seed="a")
    assert player.size == (20, 12, 50)
    for path in PAGES:
        page.goto(base + path)
        page.reload()
        assert page.locator("nav [aria-current]").first.inner_text().lower() == path
    page.get_by_role("link", name="Stats").click()
    page.get_by_text("No games yet").wait_for()
    assert page.url == f"{host.url}{base}stats/"
    page.go_back()
    assert "Settings" in page.title()


def test_a_race_against_the_computer_outlasts_a_reload_and_people_are_elsewhere(new_player, host):
    player = new_player(base_url=host.url, real_time=True)
    page = player.page
    page.goto(f"{UNDER_A_PATH}race?opponent=friend")
    page.get_by_text("Races against people need a Minewise server").last.wait_for()
    player.press("New race")
    assert not player.button("Invite a friend").is_visible()
    page.get_by_role("button", name=re.compile("^Easy")).click()
    page.wait_for_url(re.compile(r"/games/mines/race/\?code=\w{6}$"), timeout=WORKER_MS)
    address = page.url
    page.reload()
    player.grid.wait_for(timeout=WORKER_MS)
    assert page.url == address
    page.go_back()
    player.button("Back to the race").click()
    player.grid.wait_for(timeout=WORKER_MS)
    assert page.url == address


def test_a_site_exported_without_the_coach_says_so_at_a_hint(new_player, tmp_path):
    output_of("export", tmp_path, "--no-device-coach")
    with hosting(tmp_path) as host:
        player = new_player(base_url=host.url)
        games.visit_and_begin(player, "medium", "a")
        player.press("Hint")
        notice(player, "This site has no coach")


def test_the_policy_in_the_page_stops_a_script_that_is_not_ours(new_player, host):
    player = new_player(base_url=host.url)
    player.visit(UNDER_A_PATH)
    ran = player.page.evaluate("""() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
      return "ran" in window;
    }""")
    assert not ran
    player.until(lambda: any("blocked inline" in error for error in player.errors))
    player.errors.clear()


def test_erasing_leaves_another_apps_data_and_reaches_our_other_tab(new_player, host):
    player = new_player(base_url=host.url)
    player.visit("/notes/")
    player.page.evaluate("""async () => {
      localStorage.notes = sessionStorage.notes = "theirs";
      sessionStorage["minewise.hint"] = "ours";
      await caches.open("notes");
    }""")
    other = player.new_tab()
    other.visit(UNDER_A_PATH, field="medium", seed="a")
    games.begin(other, "medium", "a")
    player.visit(f"{UNDER_A_PATH}settings/")
    with other.page.expect_event("load"):
        stored.erase(player)
    other.until(lambda: set(other.states.values()) == {"covered"})
    left = "async () => [localStorage.notes, sessionStorage.notes, await caches.has('notes')]"
    assert player.page.evaluate(left) == ["theirs", "theirs", True]
    assert player.page.evaluate("sessionStorage['minewise.hint']") is None


def test_two_copies_install_side_by_side_and_leave_other_apps_alone(new_player, host):
    player = new_player(PHONE, base_url=host.url, service_workers="allow", real_time=True)
    page = player.page
    player.visit("/notes/")
    theirs = ["notes", "minewise/games/mines-old-0123456789ab"]
    abandoned = ["minewise-0123456789ab", "minewise/games/mines-0123456789ab"]
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", theirs + abandoned)
    install(player, UNDER_A_PATH)
    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    install(player, "/")
    assert set(page.evaluate("caches.keys()")) & {*theirs, *abandoned} == set(theirs)
    assert not page.goto("/notes/").from_service_worker

    host.process.kill()
    devtools.send("Network.clearBrowserCache")
    for base in ("/", UNDER_A_PATH):
        for path in ("daily", "daily/", "daily/index.html"):
            player.visit(base + path)
            assert player.size == (16, 16, 40)
    forgive_failed_requests(player)


def test_with_the_host_killed_a_phone_has_the_whole_coach_under_a_path(new_player, host):
    def kill():
        host.process.kill()
        host.process.wait()

    play_with_no_network(traveller(new_player, host.url + UNDER_A_PATH), kill)


class CachingHost(SimpleHTTPRequestHandler):
    """Lets browsers keep every file for ten minutes, and sends /daily/ to /daily."""

    def send_head(self):
        if self.path != "/" and self.path.endswith("/"):
            self.send_response(308)
            self.send_header("Location", self.path.rstrip("/"))
            return self.end_headers()
        if "." not in self.path:
            self.path = self.path.rstrip("/") + "/index.html"
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


def test_a_new_export_is_taken_up_from_a_host_that_caches_and_redirects(
    new_player, tmp_path, monkeypatch
):
    site, web = tmp_path / "site", shutil.copytree(WEB, tmp_path / "web")
    page = web / "templates" / "play.html"
    page.write_text(page.read_text("utf-8").replace("}Minewise{", "}Renewed{"), "utf-8")
    output_of("export", site, "--no-device-coach")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(CachingHost, directory=site)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            url = f"http://localhost:{host.server_port}"
            player = new_player(base_url=url, service_workers="allow", real_time=True)
            install(player, "/")
            monkeypatch.setattr("minewise.site.export.build_site", partial(build_site, web))
            output_of("export", site, "--no-device-coach")
            with player.page.expect_event("load", timeout=WORKER_MS):
                player.page.evaluate("navigator.serviceWorker.ready.then(r => void r.update())")
        finally:
            host.shutdown()
    assert player.page.title() == "Renewed"
    player.visit("/daily/")
    assert player.size == (16, 16, 40)
