"""Storage that is blocked or full."""

import json
import random

import pytest

from tests.browser import winter
from tests.browser.launch import open_profile
from tests.browser.player import Player
from tests.browser.progress import games, stored
from tests.browser.progress.stored import BLOCK

UNKEPT = "This browser's storage is blocked or full, so this visit will not be kept."
DROPPED = "Space ran short, so old replays were dropped. Results and records are kept."
FILL = """() => {
  for (let size = 2 ** 22; size; size >>= 1) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
  }
}"""
FILL_DATABASE = """async () => {
  const { transact } = await import(MODULES + "storage/database.js");
  for (let size = 2 ** 15; size > 8; ) {
    const ballast = crypto.getRandomValues(new Uint8Array(size));
    await transact(["aside"], ({ aside }) => void aside.add(ballast)).catch(() => size >>= 1);
  }
}"""


def limit_database(player, spare_bytes):
    """Set Chromium's own quota. It must be set before the database is first asked for room."""
    devtools = player.page.context.new_cdp_session(player.page)
    origin = {"origin": player.page.evaluate("origin")}
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + spare_bytes})


def long_games(count):
    """A backup whose replays take about 50 KB each, and do not compress."""
    draw = random.Random(1)
    record = json.loads(stored.sample("replay-1.json"))["game"] | {"ms": 10**12}
    replays = [
        record
        | {"id": f"game{number}"}
        | {"moves": "".join(f"F1.{draw.getrandbits(20):x}" for _ in range(6000))}
        for number in range(count)
    ]
    return stored.backup([stored.result(number) for number in range(count)], replays)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_play_works_for_the_visit_with_one_notice(desktop, trouble):
    if trouble == "blocked":
        desktop.page.add_init_script(BLOCK)
    else:
        desktop.visit("/offline")
        desktop.page.evaluate(FILL)
        limit_database(desktop, 1)
    game = games.visit_and_begin(desktop, "medium", "a")
    assert "New best time" in games.win(desktop, game, 9)
    desktop.press("Play Again")
    again = games.win(desktop, games.begin(desktop, "medium", "a"))
    assert "No record: you have met this field before." in again
    assert desktop.notices == [UNKEPT]
    assert games.outcomes(desktop) == []


def test_a_full_local_storage_alone_loses_nothing(desktop):
    desktop.visit("/offline")
    desktop.page.evaluate(FILL)
    games.win(desktop, games.visit_and_begin(desktop, "medium", "a"))
    winter.start(desktop)
    stored.store(desktop, "saves")
    desktop.reload()
    desktop.press("Resume")
    assert (desktop.states, desktop.notices) == (winter.OPENED, [])
    assert stored.outcomes(desktop) == ["won"]


@pytest.fixture
def on_disk(browser, server_url, tmp_path):
    """A player at the settings, whose database fills up as a real one does."""
    options = {"base_url": server_url, "service_workers": "block"}
    with open_profile(browser.browser_type, tmp_path, **options) as context:
        player = Player(context.pages[0])
        player.visit("/settings")
        yield player
    assert player.errors == []


def test_when_space_runs_short_old_replays_go_and_results_stay(on_disk):
    limit_database(on_disk, 1_500_000)
    stored.import_file(on_disk, long_games(12))
    assert on_disk.notices == []
    # On the page that plays: between two pages the database may close, and find room as it does.
    game = games.visit_and_begin(on_disk, "medium", "a")
    stored.run(on_disk, FILL_DATABASE)
    games.win(on_disk, game)
    on_disk.until(lambda: on_disk.notices)
    assert on_disk.notices == [DROPPED]
    on_disk.visit("/settings")
    kept = stored.export(on_disk)
    ids, replays = ([game["id"] for game in kept[part]] for part in ("results", "replays"))
    assert len(ids) == 13
    assert 1 < len(replays) < 13
    assert replays == ids[-len(replays) :]


def test_a_backup_too_large_for_the_device_costs_only_its_own_oldest_replays(on_disk):
    limit_database(on_disk, 400_000)
    games.lose(on_disk, games.visit_and_begin(on_disk, "medium", "mine"))
    on_disk.visit("/settings")
    assert stored.import_file(on_disk, long_games(20)).startswith("Imported 20 new games")
    assert on_disk.notices == [DROPPED]
    *theirs, mine = stored.export(on_disk)["replays"]
    assert mine["seed"] == "mine"
    assert 0 < len(theirs) < 20
    assert [game["id"] for game in theirs] == [f"game{at}" for at in range(20 - len(theirs), 20)]
