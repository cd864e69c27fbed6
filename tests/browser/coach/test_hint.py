import json

from minewise.coach.hints import hint
from tests.browser import winter
from tests.browser.axe import violations
from tests.browser.coach import coached
from tests.browser.coach.coached import card, named
from tests.browser.devices import PHONE
from tests.browser.progress import games, stored
from tests.browser.winter import FIRST, MINE, SAFE

FIRST_HINT = hint(winter.game().position, FIRST)


def test_three_stages_are_drawn_and_read_out_and_the_field_stays_put(phone):
    winter.start(phone, phone.finger)
    box, plain = phone.grid.bounding_box(), phone.looks(phone.grid)
    coached.hint(phone)
    assert "Hint 1 of 3" in card(phone).text_content()
    assert named(phone) == named(phone, "look here") == FIRST_HINT.where.marks["area"]
    assert FIRST_HINT.where.whereabouts in phone.heard
    assert phone.looks(phone.grid) != plain

    coached.hint(phone)
    assert f"Hint 2 of 3 · {FIRST_HINT.idea.title}" in phone.heard
    assert named(phone) == named(phone, "outlined") == FIRST_HINT.idea.marks["clue"]

    for step in FIRST_HINT.answer:
        coached.hint(phone)
        assert f"{step.text} {step.verdict}" in card(phone).text_content()
        assert f"{step.text} {step.verdict} {step.whereabouts}" in phone.heard
        assert named(phone, "dotted") == step.marks["mine"]
        assert named(phone, "ringed") == step.marks["safe"]
    assert card(phone).get_by_role("link").get_attribute("href") == "/learn#satisfied"
    assert (phone.grid.bounding_box(), phone.states) == (box, winter.OPENED)
    phone.press("Close")
    assert (card(phone).count(), named(phone)) == (0, set())


def test_the_server_is_sent_the_position_and_the_last_move_and_no_more(desktop):
    winter.start(desktop).flag(MINE)
    with desktop.page.expect_request("**/api/hint") as asked:
        desktop.keyboard.press("h")
    size, cells = winter.game().size, winter.game(("flag", MINE)).position.cells
    assert json.loads(asked.value.post_data) == {
        "position": {"width": 8, "height": 6, "mines": 8, "cells": cells.hex()[1::2]},
        "near": size.index(MINE),
        "fair": False,
    }


def test_flagging_a_steps_mines_leads_on_and_opening_a_cell_ends_the_hint(desktop):
    mouse = winter.start(desktop)
    coached.hint(desktop, 3)
    for mine in named(desktop, "dotted"):
        mouse.flag(mine)
    assert FIRST_HINT.answer[1].text in card(desktop).text_content()
    one, *others = named(desktop, "ringed")
    mouse.reveal(one)
    assert (card(desktop).count(), named(desktop)) == (0, set(others))
    desktop.press("New Game")
    assert named(desktop) == set()


def test_a_wrong_flag_is_pointed_out_and_not_trusted(desktop):
    winter.start(desktop).flag(SAFE)
    coached.hint(desktop)
    assert "A wrong flag" in desktop.heard
    coached.hint_to_the_end(desktop)
    assert named(desktop, "ringed") == {SAFE}
    assert "lift its flag" in desktop.heard


def test_hinted_cells_are_scrolled_to_and_the_card_never_hides_them(phone):
    corner = (15, 29)
    game = games.visit_and_begin(phone, "expert", "winter", corner)
    phone.page.evaluate("scrollTo(0, 0), document.querySelector('.scroller').scrollTo(0, 0)")
    for _ in range(2 + len(hint(game.position, corner).answer)):
        coached.hint(phone)
        assert named(phone)
        assert all(phone.can_see(phone.cell(cell)) for cell in named(phone))
        assert phone.can_see(card(phone))
    box = phone.grid.bounding_box()
    phone.press("Close")
    assert phone.grid.bounding_box() == box


def test_a_long_hint_scrolls_in_its_card_and_covers_no_row_of_a_field_that_fits(phone):
    game = games.visit_and_begin(phone, "medium", "winter")

    def wordy(route):
        answer = route.fetch().json()
        answer["tellings"][0]["text"] *= 12
        route.fulfill(json=answer)

    phone.page.route("**/api/hint", wordy)
    coached.hint(phone)
    bottom_row = [(game.size.height - 1, column) for column in (0, game.size.width - 1)]
    assert all(phone.can_see(phone.cell(cell)) for cell in bottom_row)
    assert phone.can_see(card(phone))


def test_a_pause_conceals_the_hint_too(desktop):
    winter.start(desktop)
    coached.hint(desktop)
    desktop.press("Pause")
    assert card(desktop).count() == 0
    assert desktop.button("Hint").is_disabled()
    desktop.press("Resume")
    assert card(desktop).is_visible()


def test_a_game_with_a_hint_sets_no_record_even_after_a_reload(desktop):
    game = games.visit_and_begin(desktop, "beginner", "winter")
    coached.hint(desktop)
    desktop.reload()
    desktop.press("Resume")
    earned = games.win(desktop, game)
    assert "No record: you had a hint." in earned
    assert "New best time" not in earned


def test_a_hint_too_early_too_late_or_never_come_is_not_drawn_and_does_not_count(desktop):
    desktop.visit(field="beginner", seed="winter")
    desktop.press("Hint")
    coached.notice(desktop, "your first reveal is always safe")
    game = games.begin(desktop, "beginner", "winter")

    held = []
    stopped = []
    desktop.page.route("**/api/hint", lambda route: held.append(route))
    desktop.page.on("requestfailed", lambda request: stopped.append(request))
    desktop.press("Hint")
    desktop.until(lambda: held)
    desktop.wait(1000)
    assert desktop.notices == ["Your hint is on its way…"]
    desktop.mouse.flag(min(game.layout.mines))
    desktop.until(lambda: stopped)
    assert desktop.notices == []
    held.pop()

    desktop.press("Hint")
    desktop.until(lambda: held)
    held.pop().abort()
    coached.notice(desktop, "cannot be reached, and the coach is not on this device")
    assert (card(desktop).count(), named(desktop)) == (0, set())
    assert "New best time" in games.win(desktop, game)
    coached.forgive_failed_requests(desktop)


def test_with_no_server_hint_says_so_and_works_once_it_is_back(desktop):
    winter.start(desktop)
    desktop.page.wait_for_load_state("networkidle")
    desktop.page.context.set_offline(True)
    desktop.press("Hint")
    coached.notice(desktop, "Hint could not be loaded")
    desktop.page.context.set_offline(False)
    coached.hint(desktop)
    coached.forgive_failed_requests(desktop)


def test_the_hint_key_can_be_changed_and_takes_no_key_that_was_bound_before(desktop):
    desktop.visit("/settings")
    older = {"version": 1, "keys": {"left": ["h"]}}
    stored.write_item(desktop, "minewise.settings", json.dumps(older))
    desktop.reload()
    desktop.button("Hint").click()
    desktop.keyboard.press("i")
    desktop.visit("/daily")
    desktop.mouse.reveal((4, 5))
    desktop.keyboard.press("h", "i")
    card(desktop).wait_for()
    assert desktop.selection == (4, 4)


def test_a_guess_is_drawn_with_its_risk_and_axe_finds_no_fault(new_player):
    player = new_player(PHONE, real_time=True, color_scheme="dark")
    game = games.visit_and_begin(player, "5x5/20", "winter", (2, 2))
    (guess,) = hint(game.position).answer
    coached.hint(player)
    assert violations(player) == []
    coached.hint_to_the_end(player)
    assert named(player, "best guess") == guess.marks["guess"]
    assert guess.verdict in player.heard
    assert violations(player) == []
