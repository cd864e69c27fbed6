"""Stored items that are sound, and those that are not. tests/web has more kinds of damage."""

import json

from tests.browser import winter
from tests.browser.progress import stored
from tests.browser.progress.stored import sample

DAMAGES = {
    "cut short": (lambda text: text[: len(text) // 2], "it is damaged"),
    "wrong shape": (lambda text: '{"version":1,"keys":{"up":7},"result":[]}', "could not be read"),
    "newer": (lambda text: text.replace('"version":1', '"version":2'), "from a newer Minewise"),
}


def compact(name):
    return json.dumps(json.loads(sample(name)), separators=(",", ":"))


def test_version_1_of_every_stored_item_opens_whole(desktop):
    desktop.visit("/offline")
    replay, entry = json.loads(sample("replay-1.json")), json.loads(sample("outbox-1.json"))
    for name in ("settings", "standing"):
        stored.write_item(desktop, f"minewise.{name}", sample(f"{name}-1.json"))
    desktop.visit("/settings")
    assert desktop.page.get_by_role("banner").get_by_text("1-day streak · Level 2").is_visible()
    stored.write_item(desktop, "minewise.save.practice", sample("save-1.json"))
    stored.write_item(desktop, f"minewise.outbox.{entry['result']['id']}", json.dumps(entry))
    stored.store(desktop, "results", [(1, sample("results-1.jsonl").strip())])
    stored.store(desktop, "replays", [(replay["game"]["id"], replay)])

    exported = stored.export(desktop)
    results = [json.loads(line) for line in sample("results-1.jsonl").splitlines()]
    assert exported["results"] == [*results, entry["result"]]
    assert exported["replays"] == [replay["game"], entry["game"]]
    assert exported["settings"] == stored.with_later_settings(json.loads(sample("settings-1.json")))
    desktop.visit("/")
    desktop.press("Resume")
    assert (desktop.states, desktop.seconds, desktop.notices) == (winter.FLAGGED, 7, [])


def test_every_unreadable_item_is_set_aside_and_the_rest_still_loads(desktop):
    damage, why = DAMAGES["newer"]
    items = {"settings": "settings", "standing": "standing", "outbox.x": "outbox"}
    items |= {"save.practice": "save", "save.daily": "save"}
    broken = {name: damage(compact(f"{kind}-1.json")) for name, kind in items.items()}
    line, *sound = sample("results-1.jsonl").splitlines()
    replay = damage(compact("replay-1.json"))
    replay = json.loads(replay) if replay.endswith("}") else replay
    desktop.visit("/offline")
    for name, text in broken.items():
        stored.write_item(desktop, f"minewise.{name}", text)
    stored.store(desktop, "saves", [("save.practice", broken["save.practice"])])
    stored.store(desktop, "results", [(1, "\n".join([damage(line), *sound]))])
    stored.store(desktop, "replays", [("x", replay)])

    winter.start(desktop)
    desktop.until(lambda: len(desktop.notices) == 4)
    told = desktop.notices
    desktop.visit("/daily")
    desktop.until(lambda: len(desktop.notices) == 2)
    told += desktop.notices
    desktop.visit("/stats")
    assert len(stored.export(desktop)["results"]) == len(sound)
    told += desktop.notices
    assert [why in notice for notice in told] == [True] * 7
    expected = [*broken.values(), broken["save.practice"], damage(line), replay]

    show_badge = "async () => (await import(MODULES + 'ui/level-badge.js')).showStanding()"
    for damage, why in DAMAGES.values():
        expected.append(damage(compact("standing-1.json")))
        stored.write_item(desktop, "minewise.standing", expected[-1])
        stored.run(desktop, show_badge)
        assert "level badge" in desktop.notices[-1]
        assert why in desktop.notices[-1]
    desktop.visit("/settings")
    set_aside = [item["value"] for item in json.loads(stored.download(desktop, "Download"))]
    assert sorted(map(str, set_aside)) == sorted(map(str, expected))


def test_a_backup_says_so_when_the_database_could_not_be_read(desktop):
    desktop.page.add_init_script("indexedDB.open = () => { throw new DOMException('Busy'); }")
    desktop.visit("/settings")
    stored.export(desktop)
    desktop.page.get_by_text("games kept there are missing from it").wait_for()
