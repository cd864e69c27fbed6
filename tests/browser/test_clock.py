from tests.browser import winter
from tests.browser.winter import FIRST, MINE, SAFE


def test_the_clock_starts_at_the_first_reveal_and_not_at_a_flag(desktop):
    winter.visit(desktop)
    desktop.mouse.flag(MINE)
    desktop.wait(5000)
    assert desktop.seconds == 0
    desktop.mouse.reveal(FIRST)
    desktop.wait(75_000)
    assert desktop.seconds == 75


def test_the_clock_runs_in_real_time(new_player):
    player = new_player(real_time=True)
    winter.visit(player)
    player.mouse.reveal(FIRST)
    player.until(lambda: player.seconds >= 1)


def test_a_change_of_date_does_not_move_the_clock(desktop):
    winter.start(desktop)
    for date, seconds in [("2031-06-01", 3), ("2001-06-01", 6)]:
        desktop.page.clock.set_system_time(date)
        desktop.wait(3000)
        assert desktop.seconds == seconds


def test_the_clock_stops_when_the_game_ends(desktop):
    mouse = winter.start(desktop)
    desktop.wait(3000)
    mouse.reveal(MINE)
    desktop.wait(60_000)
    assert desktop.seconds == 3


def test_pause_stops_the_clock_until_resume(desktop):
    winter.start(desktop)
    desktop.wait(3000)
    desktop.press("Pause")
    desktop.wait(3_600_000)
    assert desktop.seconds == 3
    desktop.press("Resume")
    desktop.wait(2000)
    assert (desktop.seconds, desktop.states) == (5, winter.OPENED)


def test_pause_conceals_the_field_from_the_eye_and_from_a_screen_reader(desktop):
    winter.start(desktop)
    desktop.press("Pause")
    assert not desktop.cell(FIRST).is_visible()
    assert "Row 3, column 3" not in desktop.page.locator("body").aria_snapshot()


def test_no_move_is_made_while_paused(desktop):
    keyboard = winter.start(desktop, desktop.keyboard)
    keyboard.select(MINE)
    point = desktop.point((5, 7))
    keyboard.press("p")
    keyboard.press("f")
    desktop.page.mouse.click(*point, button="right")
    desktop.press("Resume")
    assert desktop.states == winter.OPENED


def test_a_pause_drops_the_press_that_was_under_way(desktop):
    mouse = winter.start(desktop)
    mouse.move(SAFE)
    mouse.down("left")
    desktop.keyboard.press("p")
    mouse.up("left")
    desktop.press("Resume")
    assert desktop.states == winter.OPENED
