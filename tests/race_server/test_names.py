import pytest

from minewise.server.names import clean_name, racing_name

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "blank", ["\u200b\u200b", "\u200d", "\u3164 \u2800", "\ufeff\u00ad", "\ufe0f", "\u200f\u2060"]
)
def test_a_name_that_would_show_nothing_is_no_name(blank):
    assert clean_name(blank) == ""


def test_invisible_and_direction_characters_are_dropped():
    assert clean_name("\u200b A\u200e\u061cd\u2066a \u200b B\u202e") == "Ada B"


@pytest.mark.parametrize("name", ["👩\u200d🚀", "می\u200cخندد", SCOTLAND, "❤\ufe0f"])
def test_what_spelling_needs_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Robo (bot)", "Robo bot"),
        ("Robo[ BOT ]", "Robo BOT"),
        ("((b\u200bot))", "bot"),
        ("Computer (Hard) 2", "Computer Hard 2"),
        ("Ada (mum)", "Ada (mum)"),
    ],
)
def test_a_name_cannot_pass_for_a_bots_or_a_computer_players(typed, shown):
    assert racing_name(typed) == shown
