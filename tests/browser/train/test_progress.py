"""Training as progress: from games to cards, through the days, and in and out of a backup."""

import json

from playwright.sync_api import expect

from minewise import solve
from minewise.formats.backup import read_backup
from tests.browser.progress import games, stored
from tests.browser.train.trainee import answer, answer_and_go_on, events, figure, stage

DAY_MS = 86_400_000
SAMPLE = [json.loads(line) for line in stored.sample("training-1.jsonl").splitlines()]


def backup(training):
    return json.dumps(json.loads(stored.backup()) | {"training": training})


def blunder(player, seed):
    game = games.visit_and_begin(player, "beginner", seed)
    games.activate(player, [min(solve(game.position).mines)])


def test_a_week_brings_back_a_missed_card_retires_a_learnt_one_and_shows_the_trend(desktop):
    page, cards_by_day = desktop.page, []
    desktop.visit("/train?mode=cards")
    expect(page.get_by_role("heading", name="No cards yet")).to_be_visible()
    for seed in "ab":
        blunder(desktop, seed)
    for day in range(7):
        desktop.visit("/train?mode=cards")
        due = int(figure(desktop, "Cards", "Due").text_content())
        for left in range(due, 0, -1):
            expect(stage(desktop)).to_contain_text(f"{left} card")
            assert "You went wrong here in a game." in desktop.heard
            answer_and_go_on(desktop, right=(day, left) != (0, 1))
        expect(page.get_by_role("heading", name="No cards are due")).to_be_visible()
        cards_by_day.append(due)
        if day % 3 == 0:
            desktop.visit("/train?mode=puzzles")
            answer(desktop)
        page.goto("about:blank")
        page.clock.fast_forward(DAY_MS)
    assert cards_by_day == [2, 1, 1, 1, 0, 0, 0]
    desktop.visit("/train")
    expect(figure(desktop, "Cards", "Learnt")).to_have_text("1")
    page.get_by_text("Show as a table").click()
    days, ratings = zip(*games.rows(desktop, "Rating by day"), strict=True)
    assert days == ("15 Jan", "18 Jan", "21 Jan")
    assert int(ratings[0]) < int(ratings[1]) < int(ratings[2])
    assert stored.outcomes(desktop) == ["lost", "lost"]


def test_a_puzzle_does_not_wait_for_the_ranking_of_games(desktop):
    blunder(desktop, "a")
    desktop.until(lambda: any('"edition"' in each for each in stored.store(desktop, "saves")))
    held = []
    desktop.page.route("**/progress/ranking", lambda route: held.append(route))
    desktop.visit("/train?mode=puzzles")
    expect(stage(desktop)).to_have_text("Puzzle 1")
    desktop.until(lambda: held)
    held[0].fulfill(json={"weakestIdea": "chain"})
    expect(desktop.page.locator("#plan")).to_contain_text("One minute on chains of numbers.")


def test_training_is_in_a_backup_merges_without_doubling_and_is_erased(desktop):
    desktop.visit("/settings")
    later = [event | {"at": event["at"] + 5} for event in SAMPLE]
    assert stored.import_file(desktop, backup(later)).endswith("Also 6 new training records.")
    for training in (SAMPLE, later):
        assert "training" not in stored.import_file(desktop, backup(training))
    file = stored.download(desktop, "Export backup")
    assert sorted(json.loads(file)["training"], key=lambda event: event["at"]) == SAMPLE
    assert len(read_backup(file).training) == 6

    desktop.visit("/train")
    expect(stage(desktop)).to_have_text("Today · card 1 of 1")
    expect(desktop.page.get_by_role("link", name="The 1-2 pattern Best 11")).to_be_visible()
    other = desktop.new_tab()
    other.visit("/settings")
    with desktop.page.expect_event("load"):
        stored.erase(other)
    expect(figure(desktop, "Puzzles", "Puzzles tried")).to_have_text("0")
    assert events(desktop) == []


def test_a_damaged_event_is_set_aside_and_the_database_stays_as_older_tabs_know_it(desktop):
    desktop.visit("/offline")
    torn = '{"version":1,"id":'
    stored.store(desktop, "saves", [("training.puzzle.0", f"{torn}\n{json.dumps(SAMPLE[2])}")])
    stored.write_item(desktop, "minewise.learn", stored.sample("learn-1.json"))
    desktop.visit("/train")
    expect(figure(desktop, "Puzzles", "Puzzles tried")).to_have_text("1")
    assert "set aside" in desktop.notices[0]
    assert stored.store(desktop, "aside") == [{"from": "training.puzzle.0", "value": torn}]
    assert desktop.page.evaluate("indexedDB.databases()") == [{"name": "minewise", "version": 1}]
    desktop.visit("/learn")
    expect(stage(desktop)).to_have_text("Step 3 of 6")
