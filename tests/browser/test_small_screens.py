"""Nothing is covered, cut or out of reach on the smallest phones."""

import pytest

from minewise import Game, Size
from tests.browser.coach import coached
from tests.browser.devices import PHONE
from tests.browser.player import middle, states_of
from tests.browser.progress import games

HARD_CORNERS = [(0, 0), (0, 11), (17, 0), (17, 11)]


@pytest.fixture(params=[(360, 640), (320, 568)], ids=["360x640", "320x568"])
def small(request, new_player):
    width, height = request.param
    return new_player(PHONE, viewport={"width": width, "height": height})


def opened(player, field, first=(4, 4)):
    game = Game(Size.parse(field), "winter")
    player.visit(field=field, seed="winter")
    player.finger.tap(first)
    game.reveal(*first)
    return game


def shows_all_of_hard(player):
    return all(player.can_see(player.cell(corner)) for corner in HARD_CORNERS)


def test_notices_are_in_sight_and_cover_no_cell_of_hard(small):
    opened(small, "hard")
    small.keyboard.press("n")
    assert small.can_see(small.button("Undo"))
    assert shows_all_of_hard(small)
    small.press("Chord")
    small.finger.tap((3, 3))
    assert small.can_see(small.page.get_by_text("In Chord mode"))
    assert shows_all_of_hard(small)
    assert small.can_see(small.button("Reveal"))


def test_a_hint_on_hard_stands_clear_of_the_frame_and_never_moves_the_field(small):
    def gap():
        frame = small.page.locator(".frame").bounding_box()
        return coached.card(small).bounding_box()["y"] - frame["y"] - frame["height"]

    opened(small, "hard")
    box = small.grid.bounding_box()
    coached.hint(small)
    assert gap() > 0
    assert small.grid.bounding_box() == box
    small.page.locator(".scroller").evaluate("scroller => scroller.scrollTo(0, 999)")
    small.until(small.page.locator(".cue.top").is_visible)
    assert small.can_see(small.cell((17, 0)))

    box = small.grid.bounding_box()
    small.press("Close")
    assert small.grid.bounding_box() == box
    small.page.locator(".scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
    small.until(lambda: shows_all_of_hard(small))


def test_after_a_loss_on_hard_the_result_and_its_buttons_are_in_sight(small):
    game = opened(small, "hard")
    small.wait(23_000)
    small.finger.tap(max(game.layout.mines))
    for name in ("Play Again", "New Game", "Review"):
        small.until(lambda name=name: small.can_see(small.button(name)))
    assert small.can_see(small.page.get_by_text("Efficiency", exact=True))
    if small.page.viewport_size["height"] == 640:
        assert shows_all_of_hard(small)
    assert (
        len({figure.bounding_box()["y"] for figure in small.page.locator("#figures dd").all()}) == 1
    )
    small.wait(600)
    small.press("New Game")
    assert shows_all_of_hard(small)


def test_resume_is_in_sight_at_either_end_of_a_field_of_large_cells(small):
    small.change_setting("Cell size", "40 px")
    opened(small, "30x24/200")
    for row in (0, 23):
        small.point((row, 3))
        small.keyboard.press("p")
        assert small.can_see(small.button("Resume"))
        small.keyboard.press("p")


@pytest.mark.parametrize("field", ["intermediate", "30x24/200"])
def test_the_fields_name_is_whole_beside_a_long_time(small, field):
    opened(small, field)
    small.wait(20 * 60_000)
    name = small.page.locator("#size-name").locator("..")
    assert name.evaluate("name => name.scrollWidth - name.clientWidth") == 0


def test_the_history_shows_a_games_time_without_scrolling(small):
    games.win(small, games.visit_and_begin(small, "beginner", "winter"), seconds=754)
    small.visit("/stats")
    time = small.page.get_by_role("table", name="Games").get_by_text("12:34")
    box, frame = time.bounding_box(), small.page.locator("#games").bounding_box()
    assert box["x"] + box["width"] <= frame["x"] + frame["width"]


def test_one_size_is_lit_in_the_picker(phone):
    phone.visit(field="easy")
    lit = phone.open_picker().locator("[aria-current=true]")
    assert [text.split()[0] for text in lit.all_text_contents()] == ["Beginner"]


def test_a_whole_game_is_played_with_a_double_tap_on_every_control(small):
    def double_tap(control):
        """Both taps land where the control was at first."""
        control = small.button(control) if isinstance(control, str) else control
        control.tap(trial=True)
        point = middle(control)
        for pause in (150, 600):
            small.page.touchscreen.tap(*point)
            small.wait(pause)

    def play(kind, cell):
        small.finger.tap(cell, then_wait=600)
        game.play(kind, *cell)

    def harmless(*controls):
        for control in controls:
            double_tap(control)
        assert small.states == states_of(game), controls

    small.visit(field="medium")
    double_tap(small.page.locator("#choose"))
    double_tap(small.page.get_by_role("button", name="Hard"))
    assert (small.size, set(small.states.values())) == ((12, 18, 44), {"covered"})

    game = opened(small, "hard")
    small.wait(600)
    harmless("Menu")
    harmless("Pause", "Resume")
    harmless(small.page.locator("#choose"), "Close")
    double_tap("Hint")
    coached.card(small).wait_for()
    harmless("More", "Close")
    harmless("New Game", "Undo")
    harmless("Restart", "Undo")

    covered = (mine for mine in sorted(game.layout.mines) if game.position.is_covered(mine))
    harmless("Flag")
    play("flag", next(covered))
    harmless("Chord")
    small.finger.tap(next(covered), then_wait=600)
    harmless("Dismiss", "Chord selected cell", "Reveal")

    games.clear(small, game)
    assert ("You won" in small.heard, small.states) == (True, states_of(game))
    double_tap("Play Again")
    assert (small.size, set(small.states.values())) == ((12, 18, 44), {"covered"})
    assert coached.saved(small)["seed"] == "winter"

    game = Game(Size.parse("hard"), "winter")
    play("reveal", (4, 4))
    play("reveal", max(game.layout.mines))
    assert small.states == states_of(game)
    double_tap("Review")
    small.page.wait_for_url("**/review*")
