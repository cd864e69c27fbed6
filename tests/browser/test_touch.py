import pytest

from tests.browser import winter
from tests.browser.devices import PHONE
from tests.browser.hands import LONG_PRESS_MS
from tests.browser.player import states_of
from tests.browser.winter import CLUE, MINE, SAFE


@pytest.fixture
def finger(phone):
    return winter.start(phone, phone.finger)


def ask_for_menu(player, cell):
    """Do as Android does during a long press, and tell whether its menu would open."""
    return player.cell(cell).evaluate("""cell => cell.dispatchEvent(new PointerEvent(
      "contextmenu", { bubbles: true, cancelable: true, pointerType: "touch" }))""")


def test_flag_mode_plants_and_lifts_and_chord_mode_reveals_nothing(phone, finger):
    finger.flag(MINE)
    assert phone.states == winter.FLAGGED
    finger.flag(MINE)
    finger.chord(SAFE)
    assert phone.states == winter.OPENED


@pytest.mark.parametrize("mode", ["reveal", "chord"])
def test_a_tap_on_a_number_chords_except_in_flag_mode(phone, finger, mode):
    finger.flag(MINE)
    finger.flag(CLUE)
    assert phone.states == winter.FLAGGED
    getattr(finger, mode)(CLUE)
    assert phone.states == winter.CHORDED


def test_a_long_press_flags_while_held_and_the_release_reveals_nothing(phone, finger):
    for states in (winter.FLAGGED, winter.OPENED):
        finger.down(MINE)
        phone.wait(LONG_PRESS_MS)
        assert phone.states == states
        finger.up()
        assert phone.states == states


@pytest.mark.parametrize("menu_after", [100, LONG_PRESS_MS], ids=["menu first", "hold time first"])
def test_a_long_press_flags_once_where_the_browser_also_asks_for_a_menu(phone, finger, menu_after):
    finger.down(MINE)
    phone.wait(menu_after)
    assert not ask_for_menu(phone, MINE)
    phone.wait(LONG_PRESS_MS)
    finger.up()
    assert phone.states == winter.FLAGGED


def test_a_long_press_flags_in_real_time(new_player):
    phone = new_player(PHONE, real_time=True)
    winter.visit(phone)
    phone.finger.down(MINE)
    phone.until(lambda: phone.state(MINE) == "flagged")
    phone.finger.up()
    assert phone.states == winter.COVERED | {MINE: "flagged"}


def test_a_cue_shows_under_a_resting_finger(phone, finger):
    # In Flag mode no cell is shown as about to open, so only the cue can change the picture.
    phone.press("Flag")
    untouched = phone.looks(phone.grid)
    finger.down(MINE)
    phone.wait(100)
    assert phone.looks(phone.grid) != untouched
    assert phone.states == winter.OPENED


def test_a_tap_that_wobbles_under_10_px_still_counts(phone, finger):
    finger.down(SAFE)
    finger.slide(6, 6)
    finger.up()
    assert phone.states == winter.REVEALED


@pytest.mark.parametrize("rest", [20, LONG_PRESS_MS], ids=["at once", "after a long press"])
def test_an_interrupted_touch_makes_no_move(phone, finger, rest):
    interruptions = {
        "travels 12 px": lambda: (finger.slide(12, 0), finger.up()),
        "scrolls": lambda: (finger.slide(0, -60), finger.up()),
        "is cancelled": finger.cancel,
        "gains a finger": lambda: (finger.down((2, 0)), finger.up()),
    }
    game = winter.game()
    for (how, interrupt), safe in zip(interruptions.items(), winter.ASIDE, strict=True):
        finger.down(MINE)
        phone.wait(rest)
        interrupt()
        phone.wait(LONG_PRESS_MS)
        assert (phone.states, phone.mines_left) == (states_of(game), 8), how
        finger.tap(safe)
        game.reveal(*safe)
        assert phone.states == states_of(game), how


def test_a_flag_lifted_by_a_withdrawn_long_press_comes_back(phone, finger):
    finger.long_press(MINE)
    finger.down(MINE)
    phone.wait(LONG_PRESS_MS)
    finger.cancel()
    assert phone.states == winter.FLAGGED


def test_a_slow_scroll_moves_the_field_and_plants_no_flag(phone):
    phone.visit(field="expert")
    start, _ = phone.point((5, 6))
    phone.finger.down((5, 6))
    for _ in range(20):
        phone.wait(200)
        phone.finger.slide(-3, 0)
    phone.finger.up()
    phone.until(lambda: phone.point((5, 6))[0] < start)
    assert set(phone.states.values()) == {"covered"}


@pytest.mark.parametrize(("gap", "state"), [(60, "flagged"), (100, "covered")])
def test_a_bounce_within_80_ms_is_not_a_second_move(phone, finger, gap, state):
    finger.flag((1, 0))
    finger.tap(MINE, then_wait=gap)
    finger.tap(MINE)
    assert phone.state(MINE) == state


def test_quick_taps_on_two_cells_are_two_moves(phone, finger):
    finger.tap(SAFE, then_wait=10)
    finger.tap((3, 6))
    assert (phone.state(SAFE), phone.state((3, 6))) == ("1", "1")


def test_a_double_tap_does_not_zoom(phone, finger):
    finger.tap(SAFE)
    finger.tap(SAFE)
    assert phone.page.evaluate("visualViewport.scale") == 1
    # Chromium spares any page that fits the screen. Safari zooms unless `touch-action` forbids it.
    for control in (phone.cell(SAFE), phone.button("Flag")):
        assert control.evaluate("""function forbids(element) {
          if (!element) return false;
          return getComputedStyle(element).touchAction !== "auto" || forbids(element.parentElement);
        }""")


def test_a_slow_tap_on_a_number_chords(phone, finger):
    finger.long_press(MINE)
    finger.long_press(CLUE)
    assert phone.states == winter.CHORDED


@pytest.mark.parametrize(("keys", "states"), [("n", winter.COVERED), ("pp", winter.OPENED)])
def test_a_new_game_or_a_pause_drops_the_touch_that_was_under_way(phone, finger, keys, states):
    finger.down(SAFE)
    phone.keyboard.press(*keys)
    phone.wait(LONG_PRESS_MS)
    finger.up()
    assert phone.states == states


def test_a_touch_that_stops_a_fling_makes_no_move(phone, finger):
    finger.down(MINE)
    finger.cancel()
    # The last scroll event of a fling, at a known moment.
    phone.grid.dispatch_event("scroll")
    finger.tap(SAFE)
    assert phone.states == winter.OPENED
    finger.tap(SAFE)
    assert phone.states == winter.REVEALED


def test_the_end_of_a_touch_is_kept_from_the_browser_which_might_zoom(phone, finger):
    phone.page.evaluate("addEventListener('touchend', (end) => window.kept = end.defaultPrevented)")
    finger.tap(SAFE)
    assert phone.page.evaluate("window.kept") is True


def test_the_tap_modes_make_way_for_the_result(phone, finger):
    finger.tap(MINE)
    assert not phone.button("Flag").is_visible()
    phone.press("Play Again")
    assert phone.button("Flag").is_visible()
