"""Backups, CSV and erasing."""

import csv
import io
import json

from tests.browser import winter
from tests.browser.player import states_of
from tests.browser.progress import games, stored
from tests.browser.progress.stored import backup, result, sample


def lasting(whole):
    """Of the saves, only a game under way moves to another device, with a revision of its own."""
    return whole | {"saves": whole["saves"]["practice"] | {"revision": 0}}


def test_a_backup_merges_on_a_new_phone_and_a_second_import_changes_nothing(on_wifi, phone):
    games.win(on_wifi, games.visit_and_begin(on_wifi, "medium", "a"), 12)
    winter.start(on_wifi)
    on_wifi.visit("/stats")
    file = stored.download(on_wifi, "Export backup")
    games.lose(phone, games.visit_and_begin(phone, "medium", "b"))
    phone.visit("/stats")
    assert stored.import_file(phone, file) == "Imported 1 new game; 0 already here."
    phone.page.get_by_text("From the latest 2 games.").wait_for()
    once = stored.all_but_caches(phone)
    assert stored.import_file(phone, file) == "Imported 0 new games; 1 already here."
    assert stored.all_but_caches(phone) == once
    shown = games.statistics(phone, "Medium")
    assert (shown["Played"], shown["Best time"], len(once["replays"])) == ("2", "12.00 s", 2)
    phone.visit("/")
    phone.press("Resume")
    assert phone.states == winter.OPENED


def unfinished_elsewhere(player):
    """The backup of a device with the dark theme and the usual small game under way."""
    player.change_setting("Theme", "Dark")
    winter.start(player)
    player.visit("/stats")
    return stored.download(player, "Export backup")


def test_an_import_asks_before_it_replaces_settings_or_a_game_under_way(desktop, phone):
    file = unfinished_elsewhere(desktop)
    phone.change_setting("Theme", "Light")
    own = games.visit_and_begin(phone, "medium", "b")
    stats = phone.new_tab()
    stats.visit("/stats")
    stored.import_file(stats, file)
    assert (phone.states, stored.export(stats)["settings"]["theme"]) == (states_of(own), "light")

    stored.import_file(stats, file, tick=["its settings", "leave your Medium game"])
    assert "Its settings are now in use. Its unfinished Custom game" in stats.heard
    phone.button("Resume").wait_for()
    phone.until(lambda: phone.page.get_by_role("gridcell", include_hidden=True).count() == 48)
    phone.press("Resume")
    assert phone.states == winter.OPENED
    whole = stored.export(stats)
    assert whole["settings"]["theme"] == "dark"
    assert [(each["seed"], each["outcome"]) for each in whole["results"]] == [("b", "abandoned")]


def test_an_open_play_tab_takes_up_a_restored_game_and_does_not_abandon_it(desktop, phone):
    file = unfinished_elsewhere(desktop)
    phone.visit("/")
    stats = phone.new_tab()
    stats.visit("/stats")
    stored.import_file(stats, file)
    phone.press("Resume")
    phone.finger.reveal(winter.SAFE)
    assert (phone.states, games.outcomes(stats)) == (winter.REVEALED, [])


def test_version_1_of_a_backup_imports_whole_however_an_editor_saved_it(desktop):
    whole = json.loads(sample("backup-1.json"))
    indented = json.dumps(whole, indent="\t", sort_keys=True, ensure_ascii=False) + "\n"
    windows = indented.replace("\n", "\r\n")
    # Settings that are newer than the sample take their defaults.
    whole["settings"] |= {"noGuess": "", "plainSeconds": False}
    whole["settings"]["keys"]["hint"] = ["h"]
    whole |= {"training": [], "imported": []}
    desktop.visit("/settings")
    for file in (sample("backup-1.json"), windows.encode("utf-8-sig"), windows.encode("utf-16")):
        stored.import_file(desktop, file)
        assert lasting(stored.export(desktop)) == lasting(whole)
        stored.erase(desktop)


def test_a_bad_backup_is_refused_whole_with_the_cause(desktop, tmp_path):
    def after_a_sound_one(**changes):
        return backup([result(2), result(3, **changes)])

    record = json.loads(sample("replay-1.json"))["game"]
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    causes = [
        ("", "it is empty"),
        (sample("backup-1.json")[:-40], "it is cut short"),
        ('{"games": []}', "it is not a Minewise backup"),
        (b"\x89PNG\r\n\x1a\n\0\0", "it is not a Minewise backup"),
        (huge, "the limit of 256 MB"),
        (backup().replace('"version": 1', '"version": 2'), "from a newer Minewise"),
        (backup(None), "its list of results"),
        (after_a_sound_one(timeMs=-1), "result 2 cannot be read, as its time"),
        (after_a_sound_one(bbbv=72, bbbvSolved=72), "its 3BV"),
        (after_a_sound_one(bbbvSolved=14), "its solved 3BV"),
        (after_a_sound_one(clicks=1, flags=0), "its count of clicks"),
        (after_a_sound_one(field="5x5/25"), "its field"),
        (after_a_sound_one(field="intermediate", daily="2030-02-29"), "its daily date"),
        (backup([result(2)], [record | {"layout": "f"}]), "its layout"),
        (backup([result(2)], [record | {"moves": "Rzz.0"}]), "its list of moves"),
        (backup([result(2)], [record | {"ms": 0}]), "its time"),
    ]
    stored.give(desktop, [result(1)])
    before = stored.all_but_caches(desktop)
    for file, cause in causes:
        said = stored.import_file(desktop, file)
        assert said.startswith("Nothing was imported: ")
        assert cause in said
    assert stored.all_but_caches(desktop) == before


def test_an_import_that_storage_stops_part_way_says_so_and_can_be_done_again(desktop):
    race = json.loads(sample("race-1.json"))
    file = json.dumps(json.loads(backup([result(2)])) | {"races": [race]})
    desktop.visit("/settings")
    desktop.page.evaluate("() => { IDBObjectStore.prototype.add = undefined; }")
    assert stored.import_file(desktop, file).startswith("The import did not finish: ")
    desktop.visit("/settings")
    assert stored.import_file(desktop, file) == "Imported 1 new game; 1 already here."


def test_a_backup_that_would_pass_the_limit_leaves_out_its_oldest_replays(desktop):
    desktop.visit("/stats")
    stored.import_file(desktop, sample("backup-1.json"))
    script = """async () => {
      const { exportBackup } = await import(MODULES + "features/data/backup.js");
      const { file } = await exportBackup();
      return [await file.text(), await (await exportBackup(file.size - 1)).file.text()];
    }"""
    whole, cut = map(json.loads, stored.run(desktop, script))
    assert cut == whole | {"replays": whole["replays"][1:]} != whole


def test_the_csv_has_a_row_a_game_in_the_players_own_time(new_player):
    seeds = ["winter", 'a,"b"', "зима"]
    player = new_player(timezone_id="Asia/Tokyo")
    stored.give(player, [result(at, seed=seed) for at, seed in enumerate(seeds)])
    text = stored.download(player, "Export CSV").decode()
    header, first, *_ = text.split("\r\n")
    assert header.startswith("\ufeffEnded,Field,Columns,Rows,Mines,Outcome,Seconds,3BV,")
    assert (
        first == '2030-01-01 21:00:00,beginner,9,9,10,won,30,15,15,0.500,50.0,30,3,,no,no,"winter"'
    )
    written = [row["Seed"] for row in csv.DictReader(io.StringIO(text, newline=""))]
    assert written == seeds


def test_erasing_asks_first_and_reaches_a_game_in_another_tab(anywhere):
    stored.give(anywhere, [result(1)])
    other = anywhere.new_tab()
    winter.start(other)
    anywhere.press("Erase everything")
    anywhere.press("Cancel")
    assert games.outcomes(anywhere) == ["Won"]
    with other.page.expect_event("load"):
        stored.erase(anywhere)
    other.until(lambda: other.states == winter.COVERED)
    assert games.outcomes(anywhere) == []


def test_a_page_that_back_restores_from_memory_does_not_undo_an_erasure(desktop):
    winter.start(desktop)
    script = """async () => {
      const { transact } = await import(MODULES + "storage/database.js");
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      await transact(["saves"], ({ saves }) => void saves.clear());
      localStorage.clear();
      onkeyup = () => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }"""
    stored.run(desktop, script)
    # A key brings the page back, since the reload would cut a script's answer short.
    with desktop.page.expect_event("load"):
        desktop.page.keyboard.press("Shift")
    desktop.until(lambda: desktop.states == winter.COVERED)


def test_a_backup_made_before_an_undo_does_not_bring_back_the_abandoned_game(desktop):
    winter.start(desktop)
    desktop.press("New Game")
    stats = desktop.new_tab()
    assert games.outcomes(stats) == ["Abandoned"]
    earlier = stored.download(stats, "Export backup")
    desktop.press("Undo")
    assert stored.import_file(stats, earlier) == "Imported 0 new games; 1 already here."
    assert [each["withdrawn"] for each in stored.export(stats)["results"]] == [True]
    assert games.outcomes(stats) == []
