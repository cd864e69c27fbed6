"""The statistics page: the way into each review, and what the reviews found together."""

import json

import pytest
from playwright.sync_api import expect

from minewise.coach.review import LESSONS, review
from minewise.rules import Size
from tests.browser.axe import violations
from tests.browser.devices import PHONE
from tests.browser.player import figures
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.coach.review.players import played


def record(number, replay):
    """A stored game, as docs/formats.md gives it."""
    size, clock, moves = replay.layout.size, 0, ""
    for move in replay.moves:
        moves += f"{move.kind[0].upper()}{base_36(size.index(move.cell))}."
        moves, clock = moves + base_36(move.time_ms - clock), move.time_ms
    bits = "".join("01"[size.cell(at) in replay.layout.mines] for at in range(size.area))
    layout = "".join(f"{int(bits[at : at + 4], 2):x}" for at in range(0, len(bits), 4))
    changes = {"field": size.name, "layout": layout, "given": True, "moves": moves, "ms": clock}
    return json.loads(stored.sample("replay-1.json"))["game"] | changes | {"id": f"game{number}"}


def base_36(number):
    rest, digit = divmod(number, 36)
    return (base_36(rest) if rest else "") + "0123456789abcdefghijklmnopqrstuvwxyz"[digit]


def coaching(player):
    card = games.card(player, "What to practise")
    expect(card).to_contain_text("From ", timeout=30_000)
    expect(card).not_to_contain_text("Reviewing", timeout=30_000)
    return figures(card), card.get_by_role("listitem").all_text_contents()


def test_games_never_opened_in_the_review_count_once_and_show_without_the_server(new_player):
    player = new_player(PHONE, real_time=True)
    replays = [played(Size.parse("hard"), seed, slips=0.1 * (seed % 2)) for seed in range(12)]
    found = list(map(review, replays))
    outcomes = ["won" if each.result == "win" else "lost" for each in found]
    results = [stored.result(at, field="hard", outcome=each) for at, each in enumerate(outcomes)]
    kept = [record(at, replay) for at, replay in enumerate(replays)]
    player.visit("/stats")
    stored.import_file(player, stored.backup([stored.result(-1), *results], kept))

    shown, missed = coaching(player)
    losses, avoidable = outcomes.count("lost"), sum(bool(each.avoidable) for each in found)
    assert 0 < avoidable < losses
    assert list(shown.values()) == ["12", str(losses), f"{avoidable / losses:.0%}"]
    counts = {lesson: sum(each.missed.get(lesson, 0) for each in found) for lesson in LESSONS}
    most = max(counts, key=counts.get)
    assert missed[0].lower() == f"{LESSONS[most]} {counts[most]} times"
    first = player.page.get_by_role("list", name="Missed most").get_by_role("link").first
    assert first.get_attribute("href") == f"/learn#{most}"
    assert violations(player) == []

    asked = []
    player.page.route("**/api/**", lambda route: asked.append(route) or route.abort())
    player.reload()
    assert (coaching(player), asked) == ((shown, missed), [])
    stored.erase(player)
    player.page.get_by_text("No games yet").wait_for()
    assert "minewise.findings" not in stored.everything(player)


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_findings_opens(desktop, version):
    desktop.visit("/stats")
    stored.write_item(desktop, "minewise.findings", stored.sample(f"findings-{version}.json"))
    stored.give(desktop, [stored.result(number) for number in (1, 2, 3)])
    shown, missed = coaching(desktop)
    assert list(shown.values()) == ["3", "2", "50%"]
    assert missed == ["The 1-1 pattern 3 times", "Choosing a guess once"]


def test_games_that_an_earlier_release_judged_are_reviewed_again(desktop):
    reviewer.lose_by_a_needless_guess(desktop)
    desktop.visit("/stats")
    found = coaching(desktop)
    kept = stored.everything(desktop)["minewise.findings"]
    (game,) = json.loads(kept)["games"]
    assert game == {"id": game["id"], "edition": 2, "avoidable": True, "missed": [["1-1", 1]]}
    old = {"version": 1, "games": [{"id": game["id"], "avoidable": False, "missed": []}]}
    stored.write_item(desktop, "minewise.findings", json.dumps(old))
    desktop.reload()
    desktop.until(lambda: stored.everything(desktop)["minewise.findings"] == kept)
    assert coaching(desktop) == found
    assert not any("aside" in key for key in stored.everything(desktop) if "findings" in key)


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
