"""What the eye is shown of the states that a screen reader hears by name."""

from tests.browser import winter


def test_each_state_of_a_lost_field_has_a_look_of_its_own_and_needs_no_font(desktop):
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
    script = """cell => [cell.textContent, ...[null, "::before", "::after"].map((part) => {
      const { background, content } = getComputedStyle(cell, part);
      return `${background} ${content}`;
    })]"""
    looks = [tuple(desktop.cell(cell).evaluate(script)) for cell in cells.values()]
    assert len(set(looks)) == len(cells)
    assert {text for text, *_ in looks} == {""}
