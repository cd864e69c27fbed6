import re

import pytest

from minewise.rules import InputError, Position, Size
from tests.drawing import field_from, game_from

TEXT = "4x2x2\nF2HH\n1HHH\n"


def test_a_position_is_written_and_read_back():
    position = game_from("F 2 * . \n 1 . . .").position
    assert position.to_text() == TEXT
    assert Position.from_text(TEXT) == position


def test_a_position_does_not_tell_where_the_mines_are():
    assert game_from("* 1 . x").position == game_from(". 1 * x").position


def test_a_position_stays_as_it_was_when_the_game_goes_on():
    game = game_from("* 1 . *")
    before = game.position
    game.flag(0, 0)
    assert before.is_covered((0, 0))
    assert game.position.is_flagged((0, 0))


def test_a_position_holds_exploded_mines_and_writes_them_as_flags():
    position = field_from("! 2 ! . F").position
    cells = [(0, column) for column in range(5)]
    assert [position.is_exploded(cell) for cell in cells] == [True, False, True, False, False]
    assert [position.is_flagged(cell) for cell in cells] == [False, False, False, False, True]
    assert [position.is_covered(cell) for cell in cells] == [False, False, False, True, False]
    assert [position.number(cell) for cell in cells] == [None, 2, None, None, None]
    assert position.to_text() == "5x1x3\nF2FHF\n"


@pytest.mark.parametrize(
    "text",
    [TEXT.replace("\n", "\r\n"), "\ufeff" + TEXT, f"\n{TEXT}\n\n", TEXT + "Saved on Monday\n"],
    ids=["Windows line ends", "byte order mark", "blank lines", "a closing note"],
)
def test_what_editors_add_is_ignored(text):
    assert Position.from_text(text) == Position.from_text(TEXT)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The first line must give columns, rows and mines"),
        ("4x2\nHHHH\nHHHH", "such as 30x16x99, not '4x2'"),
        ("4x2x1\nHHHH", "promises 2 rows, but 1 follow"),
        ("4x2x1\nHHHH\nHHHH\nHHHH", "promises 2 rows, but row 3 follows"),
        ("4x2x1\nHHHH\nHHH", "Row 2 has 3 cells, but the first line says 4"),
        ("4x2x1\nHHHH\nHH9H", "'9' at row 2, column 3"),
        ("4x2x9\nHHHH\nHHHH", "Mines must be from 0 to 8, not 9"),
        ("999999x2x1", "Columns must be from 1 to 100"),
    ],
)
def test_malformed_text_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Position.from_text(text)


@pytest.mark.parametrize(
    ("cells", "message"), [([9, 9], "has 3 cells, not 2"), ([9, 12, 9], "12 is not the state")]
)
def test_cells_that_do_not_fit_the_size_are_refused(cells, message):
    with pytest.raises(InputError, match=message):
        Position(Size(3, 1, 1), bytes(cells))
