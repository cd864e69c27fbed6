import json

import pytest

from tests.browser import winter
from tests.browser.axe import violations
from tests.browser.coach import coached
from tests.browser.coach.coached import named, no_guess_game
from tests.browser.devices import PHONE
from tests.browser.player import states_of
from tests.browser.progress import games, stored


def stock(player):
    return player.page.evaluate("JSON.parse(localStorage['minewise.fields'] ?? '{}').fields ?? []")


def await_another_game(player, before):
    player.until(lambda: coached.saved(player)["seed"] != before["seed"])
    return coached.saved(player)


def test_the_field_opens_at_its_marked_cell_wherever_the_first_reveal_lands(phone):
    game, start = no_guess_game("20x12/50", "winter")
    phone.visit(field="20x12/50", seed="winter", noguess=1)
    assert named(phone) == named(phone, "start here") == {start}
    assert phone.can_see(phone.cell(start))
    phone.finger.reveal(min(game.layout.mines))
    assert (phone.states, named(phone)) == (states_of(game), set())

    # It is kept as its layout, so neither a reload nor Restart asks for it again.
    phone.page.route("**/api/no-guess", lambda route: route.abort())
    phone.reload()
    phone.press("Resume")
    assert phone.states == states_of(game)
    phone.press("Restart")
    phone.finger.flag(start)
    phone.finger.reveal(max(game.layout.mines))
    assert phone.states == states_of(game)
    coached.forgive_failed_requests(phone)


def test_no_guess_play_has_records_of_its_own(desktop):
    games.win(desktop, games.visit_and_begin(desktop, "beginner", "quick"), seconds=1)
    game, start = no_guess_game("beginner", "slow", "patterns")
    desktop.visit(field="beginner", seed="slow", noguess=1, grade="patterns")
    games.activate(desktop, [start])
    assert "New best time" in games.win(desktop, game, seconds=9)
    earned = games.win(desktop, games.visit_and_begin(desktop, "beginner", "middling"), seconds=5)
    assert "New best time" not in earned


def test_the_grade_is_remembered_and_fields_in_stock_need_no_server(desktop):
    desktop.visit()
    ordinary = coached.saved(desktop)
    picker = desktop.open_picker()
    picker.get_by_role("radio", name="No-guess").check()
    picker.get_by_label("No-guess grade").select_option("advanced")
    picker.get_by_role("button", name="Medium").click()
    first = await_another_game(desktop, ordinary)
    desktop.until(lambda: len(stock(desktop)) == 14)

    desktop.page.route("**/api/no-guess", lambda route: route.abort())
    desktop.reload()
    desktop.press("New Game")
    second = await_another_game(desktop, first)
    desktop.choose_field("Expert")
    third = await_another_game(desktop, second)
    assert [(game["field"], game["grade"]) for game in (first, second, third)] == [
        ("medium", "advanced"),
        ("medium", "advanced"),
        ("expert", "advanced"),
    ]
    assert first["layout"] != second["layout"]
    assert len(stock(desktop)) == 12
    coached.forgive_failed_requests(desktop)


def test_the_sample_stock_is_played_and_when_it_runs_out_the_game_under_way_stays(desktop):
    desktop.visit("/settings")
    sample = stored.sample("fields-1.json")
    stored.write_item(desktop, "minewise.fields", sample)
    desktop.page.route("**/api/no-guess", lambda route: route.abort())
    desktop.visit(field="beginner", noguess=1)
    assert coached.saved(desktop)["layout"] == json.loads(sample)["fields"][0]["layout"]
    desktop.mouse.reveal(*named(desktop, "start here"))
    opened = desktop.states
    desktop.press("New Game")
    assert "the coach is not on this device" in desktop.page.get_by_role("dialog").text_content()
    desktop.press("Cancel")
    assert desktop.states == opened
    coached.forgive_failed_requests(desktop)


def test_where_none_can_be_made_the_player_is_told_and_chooses(new_player):
    player = new_player(PHONE, real_time=True)
    player.visit(field="5x5/23", noguess=1, grade="advanced")
    dialog = player.page.get_by_role("dialog")
    assert "Found no advanced field of size 5x5/23" in dialog.text_content()
    assert player.notices == ["This is an ordinary field, which may need a guess."]
    assert violations(player) == []
    player.press("Play an ordinary field")
    assert (coached.saved(player)["field"], coached.saved(player)["grade"]) == ("5x5/23", None)
    assert player.open_picker().get_by_role("radio", name="Ordinary").is_checked()
    coached.forgive_failed_requests(player)


def test_a_field_that_comes_late_does_not_replace_a_later_game(desktop):
    held = []
    desktop.page.route("**/api/no-guess", lambda route: held.append(route))
    winter.start(desktop)
    desktop.open_picker().get_by_role("radio", name="No-guess").check()
    desktop.page.get_by_role("button", name="Expert").click()
    desktop.until(lambda: held)
    desktop.press("Restart")
    held.pop().continue_()
    desktop.until(lambda: held)
    assert desktop.states == winter.COVERED
    held.pop().continue_()
    desktop.page.unroute_all(behavior="ignoreErrors")


def test_an_address_with_an_unknown_grade_is_refused_and_the_game_stays(desktop):
    winter.start(desktop)
    desktop.visit(field="expert", noguess=1, grade="<b>")
    coached.notice(desktop, "'<b>' is not a grade")
    desktop.press("Resume")
    assert desktop.states == winter.OPENED


def test_a_first_field_that_hangs_is_announced_in_the_frame_and_can_be_given_up(phone):
    held = []
    phone.page.route("**/api/no-guess", lambda route: held.append(route))
    phone.page.goto("/?field=medium&noguess=1")
    phone.until(phone.button("Stop waiting").is_visible)
    assert "Making a no-guess field" in phone.page.locator(".frame").inner_text()
    phone.press("Stop waiting")
    phone.button("Play an ordinary field").wait_for()
    phone.press("Play an ordinary field")
    assert phone.size == (10, 14, 22)
    phone.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize(
    ("broken", "body"),
    [("api/no-guess", "<h1>Bad Gateway</h1>"), ("api/no-guess", "{}"), ("no-guess.js*", "")],
)
def test_a_bad_gateway_is_said_to_be_a_missing_server(desktop, broken, body):
    desktop.page.route(f"**/{broken}", lambda route: route.fulfill(status=502, body=body))
    desktop.visit(field="medium", noguess=1)
    missing = "the coach is not on this device" if "api" in broken else "could not be loaded"
    desktop.page.get_by_text(missing).wait_for()
    coached.forgive_failed_requests(desktop)


def test_choosing_another_field_starts_from_the_size_that_was_typed(desktop):
    desktop.page.route("**/api/no-guess", lambda route: route.abort())
    desktop.visit()
    picker = desktop.open_picker()
    picker.get_by_role("radio", name="No-guess").check()
    typed = {"Columns": "11", "Rows": "7", "Mines": "40"}
    for label, value in typed.items():
        picker.get_by_label(label).fill(value)
    desktop.press("Start custom game")
    desktop.press("Choose another field")
    assert {label: picker.get_by_label(label).input_value() for label in typed} == typed
    coached.forgive_failed_requests(desktop)
