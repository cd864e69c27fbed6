"""What is kept of races."""

import json

from minewise.race.log import SIZE
from tests.browser.player import figures
from tests.browser.progress import stored
from tests.browser.progress.stored import backup, sample


def totals(player):
    player.visit("/stats")
    return figures(player.page.get_by_role("region", name="Races", exact=True))


def rows(player, name):
    body = player.page.get_by_role("table", name=name).locator("tbody tr")
    return [row.locator("th, td").all_text_contents() for row in body.all()]


def with_races(*races):
    return json.dumps(json.loads(backup()) | {"races": races})


def test_a_race_counts_once_through_two_tabs_a_backup_and_an_erasure(ada):
    ada.race_a_socket()
    code, cell = ada.code, ada.numbers()[0]
    ada.click(cell)
    ada.resign()
    ada.reads_heading("You lost")
    other = ada.new_tab()
    other.visit(f"/race/{code}")
    other.reads_heading("You lost")
    ada.until(lambda: stored.store(ada, "saves"))
    shown = totals(ada)
    assert (shown["Races"], shown["Lost"]) == ("1", "1")
    assert rows(ada, "Latest races")[0][1:5] == ["Lost", "Review", "Bo", "Resignation"]
    assert not ada.page.get_by_role("heading", name="No games yet").count()

    file = stored.download(ada, "Export backup")
    assert ada.token not in file.decode()
    (race,) = json.loads(file)["races"]
    script = """async (game) => {
      const { setup, moves } = (await import(MODULES + "play/record.js")).fromRecord(game);
      return [setup.layout.mines, setup.start, moves.map(({ cell }) => cell)];
    }"""
    mines, start, moves = stored.run(ada, script, race["game"])
    assert set(map(SIZE.cell, mines)) == ada.host.layout(code).mines
    assert moves == [start, SIZE.index(cell)]
    assert stored.import_file(ada, file) == "Imported 0 new games; 1 already here."
    stored.erase(ada)
    ada.reads_heading("No games yet")
    assert stored.everything(ada) == {"saves": [], "results": [], "replays": [], "aside": []}
    assert stored.import_file(ada, file) == "Imported 1 new game; 0 already here."
    assert totals(ada) == shown


def test_the_figures_follow_from_the_races_and_a_faulty_one_is_refused(ada):
    race = json.loads(sample("race-1.json"))
    endings = [
        ("easy", "won", "cleared", 50_000),
        ("hard", "lost", "cleared", 30_000),
        ("friend", "draw", "time", 300_000),
        ("easy", "won", "resigned", 5_000),
        ("easy", "won", "cleared", 40_000),
    ]
    names = ("opponent", "outcome", "reason", "timeMs")
    races = [
        race | dict(zip(names, ending, strict=True)) | {"id": f"race{at}", "ended": at}
        for at, ending in enumerate(endings)
    ]
    ada.visit("/stats")
    said = stored.import_file(ada, with_races(races[0], race | {"lives": 4}))
    assert "race 2 cannot be read, as its count of lives" in said
    said = stored.import_file(ada, with_races(*reversed(races), races[0]))
    assert said == "Imported 5 new games; 1 already here."
    assert list(totals(ada).values()) == ["5", "3", "1", "1", "60%", "40.00 s", "2"]
    assert [row[:3] for row in rows(ada, "Races by opponent")] == [
        ["Computer (Easy)", "3", "3"],
        ["Computer (Hard)", "1", "0"],
        ["Friend", "1", "0"],
    ]


def test_version_1_of_a_race_and_of_the_racer_open_and_a_newer_race_is_set_aside(ada):
    ada.visit("/race")
    stored.write_item(ada, "minewise.racer", sample("racer-1.json"))
    newer = json.dumps(json.loads(sample("race-1.json")) | {"version": 2})
    stored.store(ada, "saves", [("race.old", sample("race-1.json")), ("race.new", newer)])
    ada.reload()
    assert ada.page.get_by_label("Your name").input_value() == "Zoë"
    ada.press("Back to the race")
    ada.reads_heading("No such race")
    ada.press("New race")
    assert not ada.button("Back to the race").count()
    assert totals(ada)["Races"] == "1"
    ada.sees("it comes from a newer Minewise")
    assert stored.store(ada, "aside") == [{"from": "race.new", "value": newer}]
