"""Which games count, with what time, and under which field."""

from tests.browser import winter
from tests.browser.progress import games, stored


def test_time_is_kept_to_the_millisecond_through_a_pause(on_wifi):
    winter.start(on_wifi)
    on_wifi.wait(617)
    on_wifi.press("Pause")
    on_wifi.press("Resume")
    on_wifi.wait(417)
    on_wifi.mouse.reveal(winter.MINE)
    assert on_wifi.result["Time"] == "1.23 s"
    on_wifi.visit("/stats")
    assert [result["timeMs"] for result in stored.export(on_wifi)["results"]] == [1234]


def test_a_game_left_in_any_way_is_abandoned_but_only_after_its_first_reveal(on_wifi):
    winter.visit(on_wifi)
    on_wifi.mouse.flag(winter.MINE)
    on_wifi.press("Restart")
    assert on_wifi.notices == []
    games.activate(on_wifi, [winter.FIRST])
    on_wifi.press("Restart")
    games.activate(on_wifi, [winter.FIRST])
    on_wifi.choose_field("Beginner")
    assert games.outcomes(on_wifi) == ["Abandoned"] * 2


def test_easy_has_beginners_records_and_a_seed_pays_again_on_another_size(on_wifi):
    stored.give(on_wifi, [stored.result(1), stored.result(2, field="hard", seed="a")])
    game = games.visit_and_begin(on_wifi, "easy", "a")
    earned = set(games.win(on_wifi, game))
    assert {"New best time", "Best before: 30.00 s", f"+{game.layout.bbbv} points"} <= earned


def test_a_database_that_failed_to_open_once_is_tried_again(desktop):
    desktop.page.add_init_script("""{
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name) => {
        indexedDB.open = open;
        throw new DOMException("Busy", "UnknownError");
      };
    }""")
    games.lose(desktop, games.visit_and_begin(desktop, "medium", "a"))
    desktop.until(lambda: stored.store(desktop, "results"))
    assert '"outcome":"lost"' in stored.store(desktop, "results")[0]
