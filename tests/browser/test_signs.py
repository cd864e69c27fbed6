"""What the eye is shown of the states that a screen reader hears by name."""

from tests.browser import probes, winter


def test_each_state_of_a_lost_field_has_a_look_of_its_own_and_needs_no_font(desktop):
    desktop.page.add_init_script(probes.NOTE_WRITTEN)
    mouse = winter.start(desktop)
    mouse.flag((1, 0))
    mouse.flag((2, 0))
    mouse.reveal(winter.MINE)
    cells = {
        "exploded mine": winter.MINE,
        "mine": (4, 0),
        "flagged": (1, 0),
        "wrong flag": (2, 0),
        "covered": (3, 0),
    }
    assert list(map(desktop.state, cells.values())) == list(cells)
    looks = {desktop.drawn(cell) for cell in cells.values()}
    assert len(looks) == len(cells)
    assert "".join(desktop.page.evaluate("written")).isdigit()
