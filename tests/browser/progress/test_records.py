from tests.browser.progress import games, stored
from tests.browser.progress.stored import result

MET = "No record: you have met this field before."


def test_every_game_counts_with_its_time_custom_ones_too(anywhere):
    won = games.win(anywhere, games.visit_and_begin(anywhere, "10x14/22", "a"), 20)
    assert "No record: this is a custom field." in won
    assert "No Flag Win" not in won
    lost = games.visit_and_begin(anywhere, "12x7/15", "b")
    anywhere.wait(5000)
    games.lose(anywhere, lost)
    games.visit_and_begin(anywhere, "12x7/15", "c")
    anywhere.wait(3000)
    anywhere.press("New Game")
    shown = games.statistics(anywhere, "Custom")
    names = ("Played", "Won", "Lost", "Abandoned", "Active time", "Best time")
    assert [shown[name] for name in names] == ["3", "1", "1", "1", "0:28", "\N{EN DASH}"]


def test_a_win_shows_and_says_what_it_earned_and_is_not_in_the_way(phone):
    game = games.visit_and_begin(phone, "medium", "a")
    assert games.win(phone, game, 500) == [
        "New best time",
        f"+{game.layout.bbbv} points",
        "No Flag Win",
        "Achievement: All Clear",
    ]
    assert "New best time" in phone.heard
    phone.press("New Game")
    assert set(phone.states.values()) == {"covered"}
    assert not phone.page.get_by_text("All Clear", exact=False).first.is_visible()


def test_only_a_faster_win_is_a_new_best_time(anywhere):
    stored.give(anywhere, [result(1, field="medium", timeMs=30_000)])
    slower = games.win(anywhere, games.visit_and_begin(anywhere, "medium", "a"), 31)
    faster = games.win(anywhere, games.visit_and_begin(anywhere, "medium", "b"), 29)
    assert ("New best time" in slower, slower[-1]) == (False, "Best time: 30.00 s")
    assert (faster[0], faster[-1]) == ("New best time", "Best before: 30.00 s")
    assert games.statistics(anywhere, "Medium")["Best time"] == "29.00 s"


def test_a_field_lost_before_sets_no_record_even_with_the_date_set_back(desktop):
    games.lose(desktop, games.visit_and_begin(desktop, "10x14/22", "a"))
    desktop.page.clock.set_system_time("2029-01-01")
    assert MET in games.win(desktop, games.visit_and_begin(desktop, "medium", "a"))
    assert games.statistics(desktop, "Medium")["Best time"] == "\N{EN DASH}"


def test_a_seed_lost_before_is_a_new_field_from_another_first_cell(desktop):
    games.lose(desktop, games.visit_and_begin(desktop, "medium", "a"))
    desktop.press("Play Again")
    assert "New best time" in games.win(desktop, games.begin(desktop, "medium", "a", (0, 0)))


def test_a_result_that_kept_no_first_cell_stands_for_every_field_of_its_seed(desktop):
    stored.give(desktop, [result(1, field="medium", seed="a", outcome="lost")])
    assert MET in games.win(desktop, games.visit_and_begin(desktop, "medium", "a"))


def test_a_field_met_before_gives_no_no_flag_win(desktop):
    games.lose(desktop, games.visit_and_begin(desktop, "medium", "a"))
    desktop.press("Play Again")
    assert "No Flag Win" not in games.win(desktop, games.begin(desktop, "medium", "a"))
    desktop.visit("/stats")
    assert desktop.page.get_by_role("progressbar", name="No Flag Win").get_attribute("value") == "0"


def test_a_daily_left_unfinished_is_a_field_met_before_when_played_as_practice(desktop):
    desktop.visit("/daily")
    games.begin(desktop, "intermediate", "daily-2030-01-15")
    practice = games.visit_and_begin(desktop, "intermediate", "daily-2030-01-15")
    assert MET in games.win(desktop, practice)


def test_a_game_that_was_left_and_reviewed_sets_no_record_after_undo(desktop):
    game = games.visit_and_begin(desktop, "medium", "a")
    desktop.press("New Game")
    other = desktop.new_tab()
    other.visit("/stats")
    other.page.get_by_role("link", name="Review the game").click()
    other.grid.wait_for()
    desktop.until(lambda: "minewise.seen" in stored.everything(desktop))
    desktop.press("Undo")
    assert MET in games.win(desktop, game)


def test_a_tab_that_slept_while_its_game_went_on_elsewhere_sets_no_record(desktop):
    desktop.page.add_init_script('addEventListener("storage", e => e.stopImmediatePropagation())')
    game = games.visit_and_begin(desktop, "medium", "a")
    other = desktop.new_tab()
    other.visit("/")
    other.press("Resume")
    other.mouse.flag(min(game.layout.mines))
    other.press("New Game")
    other.until(lambda: stored.store(other, "results"))
    assert MET in games.win(desktop, game)


def test_no_guess_has_its_own_best_and_a_hint_or_a_known_field_sets_none(desktop):
    history = [
        result(1, timeMs=30_000),
        result(2, timeMs=20_000, noGuess=True),
        result(3, timeMs=5000, hinted=True),
        result(4, timeMs=6000, known=True),
    ]
    stored.give(desktop, history)
    best = {row[0]: row[4] for row in games.rows(desktop, "All fields")}
    assert (best["Beginner"], best["Beginner no-guess"]) == ("30.00 s", "20.00 s")


def test_a_flag_lifted_before_the_first_reveal_is_no_no_flag_win(desktop):
    desktop.visit(field="medium", seed="a")
    desktop.mouse.flag((0, 0))
    desktop.mouse.flag((0, 0))
    assert "No Flag Win" not in games.win(desktop, games.begin(desktop, "medium", "a"))


def test_a_field_pays_its_3bv_once_and_points_add_up_to_levels(desktop):
    stored.give(desktop, [result(1, field="hard", bbbv=95, bbbvSolved=95)])
    games.lose(desktop, games.visit_and_begin(desktop, "medium", "lost"))
    game = games.visit_and_begin(desktop, "medium", "a")
    assert {f"+{game.layout.bbbv} points", "Level 2"} <= set(games.win(desktop, game))
    desktop.press("Play Again")
    assert games.win(desktop, games.begin(desktop, "medium", "a")) == [MET]
    assert games.totals(desktop)["Points"] == str(95 + game.layout.bbbv)


def test_a_win_asks_the_browser_to_keep_the_data(desktop):
    desktop.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    games.win(desktop, games.visit_and_begin(desktop, "medium", "a"))
    assert desktop.page.evaluate("window.asked") is True
