import pytest

from tests.browser import winter
from tests.browser.winter import CLUE, FIRST, MINE


@pytest.mark.parametrize(("last_move", "button"), [("flag", "Restart"), ("reveal", "Play Again")])
def test_the_same_field_comes_again_with_no_moves_and_no_time(desktop, last_move, button):
    mouse = winter.start(desktop)
    desktop.wait(5000)
    getattr(mouse, last_move)(MINE)
    desktop.press(button)
    desktop.wait(5000)
    assert (desktop.states, desktop.seconds, desktop.mines_left) == (winter.COVERED, 0, 8)
    mouse.reveal(FIRST)
    assert desktop.states == winter.OPENED


def test_restart_marks_the_first_cell_and_says_why_also_after_a_reload(desktop):
    winter.start(desktop)
    desktop.press("Restart")
    for _ in range(2):
        assert desktop.cell(FIRST).get_attribute("aria-label").endswith("covered, start here")
        assert any("marked cell gives the same mines" in text for text in desktop.notices)
        desktop.reload()
    desktop.mouse.reveal((5, 0))
    assert desktop.state((5, 0)) == "empty"
    assert (desktop.grid.get_by_label("start here").count(), desktop.notices) == (0, [])
    desktop.press("New Game")
    assert desktop.grid.get_by_label("start here").count() == 0


@pytest.mark.parametrize("query", [{"field": "expert"}, {"seed": "a"}])
def test_a_link_to_a_field_leaves_no_guess_mode_as_it_was(desktop, query):
    desktop.visit(field="beginner", noguess="1")
    desktop.visit(**query)
    assert desktop.grid.get_by_label("start here").count() == 0
    assert desktop.open_picker().get_by_role("radio", name="No-guess").is_checked()


def test_new_game_keeps_the_size_and_takes_a_fresh_seed_each_time(desktop):
    desktop.visit(field="expert", seed="winter")
    openings = set()
    for _ in range(3):
        assert desktop.size == (30, 16, 99)
        desktop.mouse.reveal((7, 14))
        openings.add(tuple(desktop.states.values()))
        desktop.press("New Game")
    assert len(openings) == 3


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda player: player.press("Restart"), id="Restart"),
        pytest.param(lambda player: player.press("New Game"), id="New Game"),
        pytest.param(lambda player: player.choose_field("Expert"), id="another size"),
    ],
)
def test_leaving_a_game_under_way_can_be_undone(desktop, leave):
    mouse = winter.start(desktop)
    mouse.flag(MINE)
    mouse.chord(CLUE)
    desktop.wait(30_000)
    leave(desktop)
    assert set(desktop.states.values()) == {"covered"}
    desktop.wait(3000)
    desktop.press("Undo")
    if desktop.button("Resume").count():
        desktop.press("Resume")
    desktop.wait(2000)
    assert (desktop.states, desktop.seconds, desktop.mines_left) == (winter.CHORDED, 32, 7)


def test_the_undo_key_brings_back_the_longer_of_two_games_left(desktop):
    winter.start(desktop).flag(MINE)
    desktop.press("New Game")
    desktop.mouse.reveal(FIRST)
    desktop.keyboard.press("n", "u")
    assert desktop.states == winter.FLAGGED


def test_a_new_game_begins_in_reveal_mode(phone):
    winter.start(phone, phone.finger).flag(MINE)
    phone.press("Restart")
    phone.finger.tap(FIRST)
    assert phone.states == winter.OPENED


def test_a_new_game_drops_the_click_that_was_under_way(desktop):
    mouse = winter.start(desktop)
    mouse.move(MINE)
    mouse.down("left")
    desktop.keyboard.press("n")
    mouse.up("left")
    assert desktop.states == winter.COVERED
