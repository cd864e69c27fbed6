"""Backups, CSV and erasing, as a player meets them. How backups merge is tested in tests/web."""

import csv
import io
import json

from tests.browser import winter
from tests.browser.player import figures, middle, states_of
from tests.browser.progress import games, stored
from tests.browser.progress.stored import backup, result, sample


def lasting(whole):
    """Of the saves, only a game under way moves to another device, with a revision of its own."""
    return whole | {"saves": whole["saves"]["practice"] | {"revision": 0}}


def test_a_backup_brings_games_settings_and_the_game_under_way_to_a_new_phone(on_wifi, phone):
    games.win(on_wifi, games.visit_and_begin(on_wifi, "medium", "a"), 12)
    winter.start(on_wifi)
    on_wifi.change_setting("Theme", "Dark")
    file = stored.download(on_wifi, "Export backup")
    games.lose(phone, games.visit_and_begin(phone, "medium", "b"))
    phone.visit("/stats")
    assert stored.import_file(phone, file) == "Imported 1 new game; 0 already here."
    phone.page.get_by_text("From the latest 2 games.").wait_for()
    assert stored.import_file(phone, file) == "Imported 0 new games; 1 already here."
    phone.page.get_by_label("Field", exact=True).select_option(label="Medium")
    shown = figures(games.card(phone, "By field"))
    assert (shown["Played"], shown["Best time"]) == ("2", "12.00 s")
    assert phone.page.locator("html").get_attribute("data-theme") == "dark"
    phone.visit("/")
    phone.press("Resume")
    assert phone.states == winter.OPENED


def unfinished_elsewhere():
    """The backup of a device with the dark theme and the usual small game under way."""
    save = json.loads(sample("save-1.json")) | {"moves": "Ri.0"}
    parts = {"settings": {"version": 1, "theme": "dark"}, "saves": {"practice": save}}
    return json.dumps(json.loads(backup()) | parts)


def test_an_import_asks_before_it_replaces_settings_or_a_game_under_way(phone):
    file = unfinished_elsewhere()
    phone.change_setting("Theme", "Light")
    own = games.visit_and_begin(phone, "medium", "b")
    other = phone.new_tab()
    other.visit("/settings")
    stored.import_file(other, file)
    assert (phone.states, stored.export(other)["settings"]["theme"]) == (states_of(own), "light")

    stored.import_file(other, file, tick=["its settings", "leave your Medium game"])
    assert "Its settings are now in use. Its unfinished Custom game" in other.heard
    phone.button("Resume").wait_for()
    phone.until(lambda: phone.page.get_by_role("gridcell", include_hidden=True).count() == 48)
    phone.press("Resume")
    assert phone.states == winter.OPENED
    whole = stored.export(other)
    assert whole["settings"]["theme"] == "dark"
    assert [(each["seed"], each["outcome"]) for each in whole["results"]] == [("b", "abandoned")]


def test_an_open_play_tab_takes_up_a_restored_game_and_does_not_abandon_it(phone):
    file = unfinished_elsewhere()
    phone.visit("/")
    other = phone.new_tab()
    other.visit("/settings")
    stored.import_file(other, file)
    phone.press("Resume")
    phone.finger.reveal(winter.SAFE)
    assert (phone.states, stored.outcomes(other)) == (winter.REVEALED, [])


def test_version_1_of_a_backup_imports_whole_however_an_editor_saved_it(desktop):
    whole = json.loads(sample("backup-1.json"))
    indented = json.dumps(whole, indent="\t", sort_keys=True, ensure_ascii=False) + "\n"
    windows = indented.replace("\n", "\r\n")
    # Settings that are newer than the sample take their defaults.
    whole["settings"] = stored.with_later_settings(whole["settings"])
    whole |= {"training": [], "imported": []}
    desktop.visit("/settings")
    for file in (sample("backup-1.json"), windows.encode("utf-8-sig"), windows.encode("utf-16")):
        stored.import_file(desktop, file)
        assert lasting(stored.export(desktop)) == lasting(whole)
        stored.erase(desktop)


def test_a_file_that_is_no_sound_backup_is_refused_with_the_cause(desktop, tmp_path):
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    causes = [
        ("", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "it is not a Minewise backup"),
        (huge, "the limit of 256 MB"),
        (backup([result(2), result(3, timeMs=-1)]), "result 2 cannot be read, as its time"),
    ]
    desktop.visit("/settings")
    stored.add_results(desktop, [result(1)])
    before = stored.everything(desktop)
    for file, cause in causes:
        said = stored.import_file(desktop, file)
        assert said.startswith("Nothing was imported: ")
        assert cause in said
    assert stored.everything(desktop) == before
    assert 0 < middle(desktop.page.get_by_text(said))[1] < desktop.page.viewport_size["height"]


def test_an_import_that_storage_stops_part_way_says_so_and_can_be_done_again(desktop):
    race = json.loads(sample("race-1.json"))
    file = json.dumps(json.loads(backup([result(2)])) | {"races": [race]})
    desktop.visit("/settings")
    desktop.page.evaluate("() => { IDBObjectStore.prototype.add = undefined; }")
    assert stored.import_file(desktop, file).startswith("The import did not finish: ")
    desktop.visit("/settings")
    assert stored.import_file(desktop, file) == "Imported 1 new game; 1 already here."


def test_the_csv_has_a_row_a_game_in_the_players_own_time(new_player):
    seeds = ["winter", 'a,"b"', "зима"]
    player = new_player(timezone_id="Asia/Tokyo")
    player.visit("/settings")
    stored.add_results(player, [result(at, seed=seed) for at, seed in enumerate(seeds)])
    text = stored.download(player, "Export CSV").decode()
    header, first, *_ = text.split("\r\n")
    assert header.startswith("\ufeffEnded,Field,Columns,Rows,Mines,Outcome,Seconds,3BV,")
    figures = "2030-01-01 21:00:00,beginner,9,9,10,won,30,15,15,0.500,50.0,30,3"
    assert first == figures + ',,no,no,"winter",no'
    written = [row["Seed"] for row in csv.DictReader(io.StringIO(text, newline=""))]
    assert written == seeds


def test_erasing_asks_first_and_reaches_a_game_in_another_tab(on_wifi):
    on_wifi.visit("/stats")
    stored.add_results(on_wifi, [result(1)])
    other = on_wifi.new_tab()
    winter.start(other)
    on_wifi.press("Erase everything")
    on_wifi.press("Cancel")
    assert stored.outcomes(on_wifi) == ["won"]
    with other.page.expect_event("load"):
        stored.erase(on_wifi)
    other.until(lambda: other.states == winter.COVERED)
    assert stored.outcomes(on_wifi) == []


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
