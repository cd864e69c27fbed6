"""The statistics page: the way into each review, and what the reviews found together."""

import json

from playwright.sync_api import expect

from minewise.coach.review import LESSONS
from minewise.formats import evf
from tests.browser.axe import violations
from tests.browser.devices import PHONE
from tests.browser.player import figures
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.browser.review.history import coaching, record, simulated, weeks_of_play
from tests.formats.makers import evfs


def test_statistics_lead_with_what_has_most_to_gain_and_keep_it_without_the_coach(new_player):
    player = new_player(PHONE, real_time=True)
    player.visit("/stats")
    stored.import_file(player, weeks_of_play(4000, 3500, 800))
    _, (first, *_) = shown = coaching(player, 36)
    assert first.startswith("The 1-1 pattern")
    assert all(words in first for words in ("s a game.", "Sure, from", "Better than in earlier"))
    expect(player.page.get_by_role("img", name="Seconds lost a game, by week")).to_be_visible()
    link = player.page.get_by_role("link", name="Train: The 1-1 pattern")
    assert link.get_attribute("href") == "/train?idea=1-1"
    assert violations(player) == []

    player.page.get_by_label("Flags", exact=True).select_option(label="No flags")
    expect(games.card(player, "Most to gain")).to_be_hidden()
    player.press("Count every game")
    assert coaching(player, 36) == shown

    player.page.goto("/train")
    player.page.get_by_text("the 1-1 pattern. Your games have most to gain from it.").wait_for()
    player.visit("/stats")
    coaching(player, 36)

    with player.page.expect_response("**/api/**") as asked:
        player.reload()
    assert "progress/ranking" in asked.value.url, "no game is reviewed twice"
    player.page.route("**/api/**", lambda route: route.abort())
    player.reload()
    expect(games.card(player, "Most to gain")).to_contain_text("when the coach can be reached")
    assert coaching(player, 36)[1] == shown[1]
    player.forgive("net::ERR_FAILED")
    stored.erase(player)
    player.page.get_by_text("No games yet").wait_for()
    assert stored.everything(player)["saves"] == []


def test_the_findings_of_the_first_release_count_where_the_replays_are_gone(desktop):
    desktop.visit("/stats")
    stored.write_item(desktop, "minewise.findings", stored.sample("findings-1.json"))
    stored.give(desktop, [stored.result(number) for number in (1, 2, 3)])
    text, (first, second) = coaching(desktop, 3)
    assert "Losses that a mistake caused: 1 of 2." in text
    assert "The 1-1 pattern" in first
    assert "3 mistakes, which lost 1 of 3 games." in first
    assert "Choosing a guess" in second


def test_a_kept_summary_counts_until_its_game_is_reviewed_by_a_later_edition(desktop):
    kept = json.loads(stored.sample("summary-1.json"))
    desktop.visit("/stats")
    stored.store(desktop, "saves", [("summary.game1", json.dumps(kept | {"edition": 0}))])
    stored.give(desktop, [stored.result(1)])
    assert "The 1-2 pattern" in coaching(desktop, 1)[1][0]
    replay = record(1, simulated(0).timed(0))
    stored.store(desktop, "replays", [("game1", {"ended": stored.NOON_MS, "game": replay})])
    desktop.reload()
    expect(games.card(desktop, "Most to gain")).to_contain_text("Nothing stands out yet")
    desktop.until(
        lambda: "It lost the game" not in games.card(desktop, "Most to gain").inner_text()
    )


def add_files(player, files):
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    player.page.get_by_label("Replay files").set_input_files(chosen)
    status = games.card(player, "Games from other programs").get_by_role("status")
    expect(status).to_contain_text("Added", timeout=60_000)
    return status.text_content()


def test_other_programs_games_are_ranked_apart_and_never_counted_twice(new_player):
    player, other = new_player(real_time=True), new_player(real_time=True)
    first, *rest = (evf.write(simulated(at).timed(at, {"1-1": 3000})) for at in range(6))
    files = {"<b>cut</b>.evf": first[:-9], "one.evf": first, "set.evfs": evfs(first, *rest)}
    player.visit("/stats")
    assert add_files(player, files) == "Added 6 games; 1 already here. Skipped 1:"
    assert player.page.get_by_role("list", name="Skipped").text_content() == (
        "<b>cut</b>.evf: The EVF replay is cut short."
    )
    assert "400" in player.errors.pop()
    ranked = coaching(player, 6)[1]
    assert ranked[0].startswith("The 1-1 pattern")
    expect(player.page.get_by_role("heading", name="History")).to_be_hidden()
    assert violations(player) == []

    backup = json.dumps(stored.export(player))
    stored.give(other, [stored.result(1)])
    assert stored.import_file(other, backup).startswith("Imported 6 new games; 0 already")
    assert stored.import_file(other, backup).startswith("Imported 0 new games; 6 already")
    other.page.get_by_label("Games to rank").select_option(label="Other programs")
    assert coaching(other, 6)[1] == ranked
    assert figures(games.card(other, "Level"))["Games"] == "1"

    player.press("Remove them")
    player.press("Yes, remove")
    player.page.get_by_text("No games yet").wait_for()


def test_a_backups_game_from_another_program_opens_and_a_damaged_one_is_refused(desktop):
    game = json.loads(stored.sample("imported-1.json"))
    whole = json.loads(stored.backup())
    desktop.visit("/stats")
    damaged = game | {"summary": game["summary"] | {"topics": {"1-2": ["many"]}}}
    assert "its summary is missing or impossible" in stored.import_file(
        desktop, json.dumps(whole | {"imported": [damaged]})
    )
    stored.import_file(desktop, json.dumps(whole | {"imported": [game]}))
    assert "It lost the game." in coaching(desktop, 1)[1][0]


def test_the_page_names_the_lessons_as_the_server_does(desktop):
    desktop.visit("/stats")
    script = '() => import(MODULES + "model/lessons.js").then(({ LESSONS }) => [...LESSONS])'
    assert dict(stored.run(desktop, script)) == LESSONS


def test_each_game_in_the_history_leads_to_its_review_or_says_why_not(desktop):
    stored.give(desktop, [stored.result(1)])
    reviewer.lose_by_a_needless_guess(desktop)
    desktop.visit("/stats")
    assert [row[2] for row in games.rows(desktop, "Games")] == ["Review", "Dropped for space"]
    desktop.page.get_by_role("link", name="Review the game of").click()
    reviewer.await_review(desktop)
    reviewer.is_at(desktop, "Needless guess that hit a mine")


def test_no_guess_records_show_apart(desktop):
    stored.give(desktop, [stored.result(1), stored.result(2, noGuess=True, timeMs=9000)])
    best = {row[0]: row[4] for row in games.rows(desktop, "All fields")}
    assert (best["Beginner"], best["Beginner no-guess"]) == ("30.00 s", "9.00 s")


def test_a_kept_ranking_shows_until_the_coach_has_answered(desktop):
    stored.give(desktop, [stored.result(1)])
    desktop.until(lambda: "minewise.ranking" in stored.everything(desktop))
    stored.write_item(desktop, "minewise.ranking", stored.sample("ranking-1.json"))
    desktop.page.route("**/api/**", lambda route: None)
    desktop.reload()
    assert "Costs you 3.1 s a game." in coaching(desktop, 20)[1][0]
