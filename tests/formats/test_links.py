"""Layout links."""

import pytest

from minewise.formats import read
from minewise.rules import Layout, Size
from tests.formats.makers import refusal

LINK = "https://example.org/calculator/?b=0402&m=88"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"Try this one ({LINK}).",
        f"[{LINK}]({LINK})",
        LINK.replace("&", "&amp;"),
        "?m=88&b=42&x=1",
    ],
)
def test_a_link_holds_a_layout(text):
    assert read(text.encode()).value == Layout(Size(4, 2, 2), frozenset({(0, 1), (1, 2)}))


@pytest.mark.parametrize(("size", "width", "height"), [(1, 9, 9), (2, 16, 16), (3, 30, 16)])
def test_one_digit_names_a_standard_size(size, width, height):
    digits = "G".ljust((width * height + 4) // 5, "0")
    layout = read(f"?b={size}&m={digits}".encode()).value
    assert layout == Layout(Size(width, height, 1), frozenset({(0, 0)}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINK[:-1], "cut short: a 4x2 field takes 2 characters"),
        (LINK + "0", "too long"),
        (LINK[:-1] + "z", "has 'z' among its mines"),
        (LINK[:-1] + "9", "row 3, column 2 is off the 4x2 field"),
        ("?b=123&m=0", "no width and height"),
        ("?b=0400&m=0", "has no cells"),
        (f"{LINK} {LINK[:-1]}0", "2 layout links"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(text, message):
    assert message in refusal(text.encode())
