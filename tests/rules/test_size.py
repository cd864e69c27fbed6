import re

import pytest

from minewise.rules import STANDARD, Game, InputError, Size


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("beginner", (9, 9, 10)),
        ("intermediate", (16, 16, 40)),
        ("expert", (30, 16, 99)),
        ("medium", (10, 14, 22)),
        ("hard", (12, 18, 44)),
    ],
)
def test_a_name_gives_its_standard_size(name, numbers):
    assert Size.parse(name) == Size.parse(f" {name.upper()} ") == Size(*numbers, name)


def test_easy_is_beginner():
    assert Size.parse("easy") == Size.parse("beginner")


def test_a_custom_size_with_standard_numbers_stays_custom():
    size = Size.parse("30x16/99")
    assert size.name is None
    assert size not in STANDARD.values()


@pytest.mark.parametrize("text", ["expert", "5x5/1", "20x12/50", "30x24/719", "100x100/9999"])
def test_a_size_is_written_as_it_is_read(text):
    assert str(Size.parse(text)) == text


@pytest.mark.parametrize("text", ["20x12/50", "20 X 12 / 50", "20\u00d712/50"])
def test_columns_come_before_rows(text):
    assert Size.parse(text) == Size(width=20, height=12, mines=50)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4x9/5", "Columns must be from 5 to 100, not 4."),
        ("101x9/5", "Columns must be from 5 to 100, not 101."),
        ("-7x9/5", "Columns must be from 5 to 100, not -7."),
        ("9x4/5", "Rows must be from 5 to 100, not 4."),
        ("9x101/5", "Rows must be from 5 to 100, not 101."),
        ("7x5/0", "Mines must be from 1 to 34, not 0."),
        ("7x5/35", "Mines must be from 1 to 34, not 35."),
    ],
)
def test_a_size_out_of_range_is_refused_with_the_range(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Size.parse(text)


@pytest.mark.parametrize("text", ["", "huge", "9x9", "9x9/1.5", "9x9/10/1", "9x9/" + "9" * 5000])
def test_text_that_is_no_size_is_refused_briefly_with_an_example(text):
    with pytest.raises(InputError, match=r"^.{2,42} is not a size.*20x12/50"):
        Size.parse(text)


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ((0, 5, 1), "Columns must be from 1 to 100"),
        ((7, 101, 1), "Rows must be from 1 to 100"),
        ((7, 5, 36), "Mines must be from 0 to 35"),
    ],
)
def test_an_impossible_size_cannot_be_made(numbers, message):
    with pytest.raises(InputError, match=message):
        Size(*numbers)


def test_a_game_needs_a_safe_cell():
    with pytest.raises(InputError, match="from 0 to 34"):
        Game(Size(7, 5, 35), "winter")


@pytest.mark.parametrize("name", ["expert", "mine"])
def test_a_size_cannot_take_a_name_that_is_not_its_own(name):
    with pytest.raises(ValueError, match=f"'{name}' is not the name of this size"):
        Size(10, 14, 22, name)


def test_layouts_and_positions_compare_without_the_name_of_their_size():
    named, custom = (Game(Size.parse(text), "winter") for text in ("medium", "10x14/22"))
    named.reveal(3, 4)
    custom.reveal(3, 4)
    assert len({named.layout, custom.layout}) == len({named.position, custom.position}) == 1
