"""What is said after one game: the line on its result, and where its time and clicks went."""

import pytest
from playwright.sync_api import expect

from minewise import fewest_clicks
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.player import figures
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.browser.review.history import coaching, simulated, weeks_of_play

LINE = "A needless guess: the 1-1 pattern showed a safe cell."
BOXES = """() => [...document.querySelectorAll("#result, #figures, .actions, .frame")]
  .map((each) => each.getBoundingClientRect().toJSON())"""


def lose(player):
    player.visit(field="beginner", seed=reviewer.SEED)
    player.page.locator("#decided").wait_for(state="attached")
    games.activate(player, [reviewer.FIRST])
    games.activate(player, [reviewer.GUESS])
    return player.page.locator("#decided")


@pytest.mark.parametrize(
    "device", [DESKTOP, PHONE | {"viewport": {"width": 320, "height": 568}}], ids=["wide", "small"]
)
def test_the_result_does_not_wait_for_its_line_and_nothing_moves_when_it_comes(new_player, device):
    player, held = new_player(device), []
    player.page.route("**/api/review/line*", lambda route: held.append(route))
    line = lose(player)
    player.until(lambda: held)
    assert (line.text_content(), player.result["3BV"][0]) == ("", "1")
    before = player.page.evaluate(BOXES)
    held[0].continue_()
    expect(line).to_have_text(LINE)
    assert player.page.evaluate(BOXES) == before
    assert line.evaluate("line => line.scrollHeight <= line.clientHeight + 1")
    assert player.can_see(line)
    # The buttons take no press until they have faded in.
    buttons = [player.button(name) for name in ("Play Again", "Review")]
    player.until(lambda: all(map(player.can_see, buttons)))
    assert LINE in player.heard


def test_with_no_coach_the_line_says_how_far_the_game_got(desktop):
    desktop.page.route("**/api/**", lambda route: route.abort())
    expect(lose(desktop)).to_contain_text("% of this field's work.")
    desktop.forgive("net::ERR_FAILED")


def test_a_figure_says_what_it_means_when_asked(new_player):
    desktop = new_player(real_time=True)
    lose(desktop)
    desktop.button("3BV").press("Enter")
    dialog = desktop.page.get_by_role("dialog", name="What the figures mean")
    expect(dialog).to_contain_text("the fewest clicks that clear it without chords")
    assert violations(desktop) == []
    desktop.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(desktop.button("3BV")).to_be_focused()


def test_a_review_names_the_idea_of_a_pause_beside_the_usual_and_shows_the_fewest(new_player):
    player = new_player(PHONE, real_time=True)
    player.visit("/stats")
    stored.import_file(player, weeks_of_play(5000))
    coaching(player, 12)
    player.page.goto("/review?game=game1")
    time = games.card(player, "Where the time went")
    expect(time).to_contain_text("the game was on course for", timeout=30_000)
    times = {name: rest for name, *rest in games.rows(player, "Time by idea")}
    assert [each[-2:] for each in times["The 1-1 pattern"]] == [" s"] * 3
    drill = time.get_by_role("link", name="Train: The 1-1 pattern").first
    assert drill.get_attribute("href") == "/train?idea=1-1"
    assert violations(player) == []

    fewest = len(fewest_clicks(simulated(1).layout))
    assert figures(games.card(player, "Where the clicks went"))["Fewest found"] == str(fewest)
    player.button("Watch the fewest clicks").click()
    reviewer.is_at(player, "Fewest clicks")
    assert reviewer.comment(player)[1] == f"This field can be cleared in {fewest} clicks."
    player.button("Pause the replay").click()
    player.keyboard.press("End")
    assert reviewer.comment(player)[1] == "Won."
    assert player.page.get_by_label("Move", exact=True).get_attribute("max") == str(fewest + 1)
