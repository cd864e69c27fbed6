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
      const { setup, moves } = (await import(MODULES + "model/record.js")).fromRecord(game);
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
        ("friend", "void", "absent", 60_000),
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
    assert said == "Imported 6 new games; 1 already here."
    assert list(totals(ada).values()) == ["6", "3", "1", "1", "60%", "40.00 s", "2"]
    assert [row[:3] for row in rows(ada, "Races by opponent")] == [
        ["Computer (Easy)", "3", "3"],
        ["Computer (Hard)", "1", "0"],
        ["Friend", "2", "0"],
    ]


def test_version_1_of_a_race_and_of_the_racer_open_and_a_newer_race_is_set_aside(ada):
    ada.visit("/race")
    stored.write_item(ada, "minewise.racer", sample("racer-1.json"))
    newer = json.dumps(json.loads(sample("race-1.json")) | {"version": 99})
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


def test_walking_out_and_starting_another_race_counts_as_a_loss(ada):
    rival = ada.race_a_socket()
    ada.visit("/race")
    ada.sees("If you start another, it counts as a loss.")
    rival.wait(lambda view: not view["rival"]["connected"])
    ada.race()
    assert rival.reach("over")["result"]["outcome"] == "won"
    ada.visit("/stats")
    ada.reads_heading("Races")
    assert rows(ada, "Latest races")[0][1:5] == ["Lost", "Review", "Bo", "Resignation"]


def test_a_race_that_was_left_and_that_the_server_has_forgotten_counts_without_a_review(ada):
    ada.visit("/race")
    stored.write_item(ada, "minewise.unfinished-race.BBBBBB", sample("unfinished-race-1.json"))
    stored.write_item(ada, "minewise.race-outbox.CCCCCC-1a2ab67dba0", sample("race-2.json"))
    ada.visit("/stats")
    ada.sees("Absence")
    assert [row[1:5] for row in rows(ada, "Latest races")] == [
        ["Lost", "", "Bo", "Absence"],
        ["No winner", "", "Bo", "Server out of reach"],
    ]
    file = stored.download(ada, "Export backup")
    assert stored.import_file(ada, file) == "Imported 0 new games; 2 already here."
    assert not [key for key in stored.everything(ada) if "BBBBBB" in key or "outbox" in key]


def test_a_result_that_the_database_refuses_waits_for_the_next_page(ada):
    ada.page.add_init_script("""if (location.pathname.startsWith("/race"))
      IDBFactory.prototype.open = () => { throw new DOMException("", "UnknownError"); }""")
    ada.race()
    ada.resign()
    ada.reads_heading("You lost")
    assert totals(ada)["Lost"] == "1"
    assert len(stored.store(ada, "saves")) == 1
