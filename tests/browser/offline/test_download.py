import pytest

from tests.browser import winter
from tests.browser.axe import violations
from tests.browser.coach import coached
from tests.browser.offline.small_coach import KEEP, REMOVE, SmallCoach, host_in_front_of, says
from tests.browser.progress import stored
from tests.browser.winter import MINE

WHOLE = {"r1", "k1", "s1"}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
NO_ROOM_FOR_THE_KERNEL = """const put = Cache.prototype.put;
Cache.prototype.put = async function (key, response) {
  if (key.endsWith("/kernel")) throw new DOMException("", "QuotaExceededError");
  return put.call(this, key, response);
}"""
BLOCKED = """for (const name of ["open", "match"])
  CacheStorage.prototype[name] = async () => { throw new DOMException("", "SecurityError") }"""


@pytest.fixture(scope="session")
def host(server_url):
    with host_in_front_of(server_url) as started:
        yield started


@pytest.fixture
def desktop(new_player, host):
    return new_player(base_url=host.url)


@pytest.fixture
def coach(desktop, host):
    coach = SmallCoach(desktop, host)
    yield coach
    coach.kernel_may_go.set()
    coached.forgive_failed_requests(desktop)


def lose_and_open_settings(player):
    winter.start(player).reveal(MINE)
    player.page.wait_for_load_state("networkidle")
    player.visit("/settings")


@pytest.mark.parametrize("first", [coached.hint, lambda player: player.mouse.reveal(MINE)])
def test_it_is_fetched_after_a_first_hint_or_game_and_not_before(desktop, coach, first):
    winter.start(desktop)
    desktop.page.wait_for_load_state("networkidle")
    assert coach.fetched == []
    first(desktop)
    desktop.until(lambda: coach.stored == WHOLE)


def test_after_a_first_game_with_no_network_it_is_fetched_from_a_later_page(desktop, coach):
    coach.reachable = False
    winter.start(desktop).reveal(MINE)
    desktop.until(lambda: desktop.page.evaluate("caches.match('/device/kept/wish').then(Boolean)"))
    coach.reachable = True
    desktop.visit("/daily")
    desktop.until(lambda: coach.stored == WHOLE)


def test_where_the_browser_saves_data_it_waits_to_be_asked_for(desktop, coach):
    desktop.page.add_init_script(SAVE_DATA)
    lose_and_open_settings(desktop)
    says(desktop, "6.0 MB to fetch")
    assert coach.fetched == []
    desktop.press(KEEP)
    says(desktop, "The coach works offline")


@pytest.mark.parametrize("cut", [None, "k"])
def test_after_a_cut_half_is_not_used_and_only_the_rest_is_fetched(desktop, coach, cut):
    coach.faults["kernel"] = cut
    desktop.visit("/settings")
    desktop.press(KEEP)
    says(desktop, "The coach could not be fetched")
    assert coach.stored == {"r1"}
    coach.faults.clear()
    desktop.wait(5000)
    says(desktop, "The coach works offline")
    assert coach.fetched == ["r1", "k1", "k1", "s1"]


def test_a_download_shows_its_progress_and_goes_on_from_the_next_page(desktop, coach):
    coach.kernel_may_go.clear()
    desktop.visit("/settings")
    desktop.press(KEEP)
    says(desktop, "2.0 MB of 6.0 MB")
    desktop.page.goto("about:blank")
    coach.kernel_may_go.set()
    desktop.visit("/daily")
    desktop.until(lambda: coach.stored == WHOLE)
    assert coach.fetched.count("r1") == 1


def test_another_releases_coach_is_not_taken_for_this_pages(desktop, coach):
    this_release, coach.release = coach.release, "0123456789ab"
    desktop.visit("/settings")
    desktop.press(KEEP)
    says(desktop, "ready for a newer Minewise")
    coach.release, coach.files["sources"] = this_release, "s2"
    desktop.reload()
    says(desktop, "The coach works offline")
    assert coach.fetched == ["r1", "k1", "s1", "s2"]


def test_a_page_keeps_its_own_coach_beside_the_next_and_older_ones_go(desktop, coach):
    coach.keep()
    for release, left in (("a" * 12, {"s1", "sa"}), ("b" * 12, {"sa", "sb"})):
        coach.release, coach.files["sources"] = release, f"s{release[0]}"
        desktop.reload()
        desktop.until(lambda left=left: coach.stored == {"r1", "k1"} | left)
        says(desktop, "works offline" if "s1" in left else "ready for a newer Minewise")
    assert coach.fetched == ["r1", "k1", "s1", "sa", "sb"]


def test_two_tabs_fetch_each_file_once(desktop, coach):
    coach.kernel_may_go.clear()
    desktop.visit("/settings")
    desktop.press(KEEP)
    desktop.until(lambda: "k1" in coach.fetched)
    other = desktop.new_tab()
    other.visit("/settings")
    other.until(lambda: other.page.evaluate("navigator.locks.query()")["pending"])
    coach.kernel_may_go.set()
    for tab in (desktop, other):
        says(tab, "The coach works offline")
    assert coach.fetched == ["r1", "k1", "s1"]


def test_removal_frees_the_space_and_outlasts_the_next_game(desktop, coach):
    coach.keep()
    desktop.press(REMOVE)
    says(desktop, "not fetched again unless you ask")
    desktop.until(lambda: not coach.stored)
    lose_and_open_settings(desktop)
    says(desktop, "not fetched again unless you ask")
    assert (coach.stored, len(coach.fetched)) == (set(), 3)
    wish = "caches.match('/device/kept/wish').then((kept) => kept.text())"
    assert desktop.page.evaluate(wish) == stored.sample("coach-wish-1.json").strip()


def test_full_storage_is_named_and_keeps_no_part_of_the_coach(desktop, coach):
    desktop.page.add_init_script(NO_ROOM_FOR_THE_KERNEL)
    winter.start(desktop).reveal(MINE)
    coached.notice(desktop, "no room on this device for the coach")
    desktop.visit("/settings")
    says(desktop, "There is no room for the coach")
    assert (coach.stored, coach.fetched) == (set(), ["r1", "k1"])


def test_blocked_storage_is_named(desktop, coach):
    desktop.page.add_init_script(BLOCKED)
    desktop.visit("/settings")
    desktop.press(KEEP)
    says(desktop, "storage is blocked")


def test_a_coach_that_is_being_built_is_fetched_once_it_is_ready(desktop, coach):
    coach.manifest = {"state": "building"}
    desktop.visit("/settings")
    says(desktop, "still building")
    desktop.press(KEEP)
    desktop.until(lambda: desktop.page.evaluate("caches.has('minewise.coach/')"))
    coach.manifest = None
    desktop.until(lambda: desktop.wait(5000) or coach.stored == WHOLE)


def test_a_server_with_no_device_coach_says_what_is_missing(new_player):
    player = new_player(real_time=True)
    player.visit("/settings")
    says(player, "--no-device-coach")
    assert not player.button(KEEP).is_visible()
    assert violations(player) == []


def test_a_release_that_comes_to_an_open_page_brings_its_coach_along(desktop, coach):
    desktop.page.add_init_script("""window.registration = new EventTarget();
      registration.update = async () => {};
      const register = async () => registration;
      Object.defineProperty(navigator.serviceWorker, "register", { value: register })""")
    desktop.page.route("**/worker.js", lambda route: route.abort())
    winter.start(desktop).reveal(MINE)
    desktop.until(lambda: coach.stored == WHOLE)
    coach.release, coach.files["sources"] = "0123456789ab", "s2"
    announce = "registration.dispatchEvent(new Event('updatefound'))"
    desktop.until(lambda: desktop.page.evaluate(announce) and "s2" in coach.stored)
