"""Pasted positions: every dialect, whatever has happened to it on the way."""

import pickle
import re

import pytest

from minewise.formats import read
from minewise.formats.pasted import UnclearError, read_paste
from minewise.rules import InputError, Position
from tests.formats.pasting import DIALECTS, MANGLINGS, written

ROWS = ["0001HHH", "0112HHH", "01F3HHH", "012FHHH", "0012HHH"]
MINE = "7x5x8\n" + "\n".join(ROWS) + "\n"
POSITION = Position.from_text(MINE)
DOTTED = written(POSITION, "minesweepr")


def unclear(text, **settled):
    with pytest.raises(UnclearError) as raised:
        read_paste(text, **settled)
    return raised.value


@pytest.mark.parametrize("dialect", sorted(DIALECTS.keys() - {"danamlund", "riddle"}))
def test_a_mangled_paste_reads_as_the_clean_one_does(dialect):
    read_as = {
        name: read(mangle(POSITION, dialect).encode(), mines=8).value
        for name, mangle in MANGLINGS.items()
    }
    assert read_as == dict.fromkeys(MANGLINGS, POSITION)


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_so_does_one_under_a_mine_header(mangle):
    rows = mangle(POSITION, "mine").removeprefix("Stuck on my 3rd game, help?")
    assert read_paste(f"My game\n7X5X8\n{rows}").value == POSITION


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_the_encoding_does_not_matter(encoding):
    assert read(written(POSITION, "tatham").encode(encoding), mines=8).value == POSITION


@pytest.mark.parametrize(
    "text",
    [
        DOTTED.replace("...", "…"),
        DOTTED.replace("*", "\\*"),
        f"`{DOTTED.strip()}`",
        written(POSITION, "mine", ",").replace("1", "1.0"),
        f"Exported 2031-03-15 10:22\n{DOTTED}",
        f"Help\n----\n{DOTTED}",
        f"7x5x8\n{DOTTED}",
        DOTTED.replace("\n", ",,,\n"),
        DOTTED.replace("1", "\x1b[34m1\x1b[0m"),
        "\n".join(f"{row[:4]} {row[4:]}" for row in ROWS),
        "\n".join("".join(f"[{cell}]" for cell in row) for row in ROWS),
        "\n".join([*(f"{5 - at} {row} {5 - at}" for at, row in enumerate(ROWS)), "  abcdefg"]),
        "\n    ".join(ROWS),
    ],
)
def test_what_phones_forums_and_terminals_add_is_ignored(text):
    assert read_paste(text, mines=8).value == POSITION


def test_column_labels_may_have_a_line_of_tens():
    rows = [row + "H" * 5 for row in ROWS]
    text = "\n".join(["          11", "012345678901", *rows])
    assert read_paste(text, mines=8).value == Position.from_text("\n".join(["12x5x8", *rows]))


def test_blanks_are_empty_cells_even_where_an_editor_trimmed_them():
    reading = read_paste("..1\n.!1\n111\n\n   11\n   1.\n", mines=2)
    assert reading.value.to_text() == "5x6x2\nHH100\nHF100\n11100\n00000\n00011\n0001H\n"
    assert "check the field's size" in reading.notes[0]


def test_a_whole_row_of_blanks_between_numbers_is_a_row():
    position = read_paste("...\n111\n   \n111\n...", mines=2, meanings={".": "covered"}).value
    assert position.to_text() == "3x5x2\nHHH\n111\n000\n111\nHHH\n"


def test_stars_that_could_all_be_flags_with_one_of_them_wrong_are_asked_about():
    assert unclear("*1---\n11---\n--111\n--1**\n--111", mines=2).doubts == {
        "*": ["covered", "flag"]
    }


def test_a_row_that_looks_like_a_header_is_a_row():
    reading = read_paste("1x2x1\n11211\n.....", mines=2, meanings={"x": "covered", ".": "empty"})
    assert reading.value.to_text() == "5x3x2\n1H2H1\n11211\n00000\n"


@pytest.mark.parametrize(
    "text", ["--1?????\n112?????\n*2!?????", "001#####\n112#####\nM2X#####"], ids=["Tatham", "X"]
)
def test_a_mine_that_went_off_is_told_from_a_flag(text):
    position = read_paste(text, mines=6).value
    assert (position.is_flagged((2, 0)), position.is_exploded((2, 2))) == (True, True)


@pytest.mark.parametrize(
    ("words", "mines"),
    [("8 mines", 8), ("Mines: 9", 9), ("Custom 7x5/10", 10), ("Stuck with 4 mines left", 6)],
)
def test_the_mine_count_may_stand_in_the_words(words, mines):
    reading = read_paste(f"{words}\n{DOTTED}")
    assert reading.value.size.mines == mines
    assert reading.notes[-1].startswith(f"By the text, the mine count is {mines}")
    assert read_paste(f"{words}\n{DOTTED}", mines=7).value.size.mines == 7


@pytest.mark.parametrize(
    "words", ["", "Are these 2 mines?", "8 mines, or mines: 9\nMines: 7", "Part of 30x16, 99 mines"]
)
def test_a_missing_mine_count_is_asked_for(words):
    error = unclear(f"{words}\n{DOTTED}")
    assert (error.needs_mines, error.doubts) == (True, {})
    assert error.reading.value.cells == POSITION.cells
    assert str(error).startswith("The mine count is missing")


def test_two_readings_are_put_to_the_player_who_settles_them():
    text = MINE.partition("\n")[2].replace("F", "P")
    error = pickle.loads(pickle.dumps(unclear(text, mines=8)))
    assert "'P' may mean covered or flag" in str(error)
    assert error.doubts == {"P": ["covered", "flag"]}
    assert read_paste(text, mines=8, meanings={"p": "flag"}).value == POSITION


def test_a_meaning_that_the_player_gives_outranks_the_likeliest():
    reading = read_paste(DOTTED, mines=8, meanings={"*": "mine"})
    assert reading.meanings == {"x": "covered", ".": "empty", "*": "mine"}
    assert reading.value.is_exploded((2, 2))
    with pytest.raises(InputError, match="Use covered, empty, flag or mine"):
        read_paste(DOTTED, meanings={"*": "bomb"})


def test_a_position_with_a_wrong_number_is_still_read_so_that_the_solver_can_name_it():
    assert read_paste(DOTTED.replace("3", "8"), mines=8).value.number((2, 3)) == 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n```\n```", "the text is empty"),
        ("Dear Sir,\nplease find the game attached.", "No field was found"),
        ("name,age\nAda,36\nAlan,41", "No field was found"),
        ("12345", "No field was found"),
        (DOTTED.replace("*3", "*"), "Row 3 has 6 cells, but the rows above it have 7"),
        (DOTTED[1:], "Row 1 has 6 cells, but the rows below it have 7"),
        ("1,#,#\n1,##,#", "row 2, column 2 has '##'"),
        ("NaN" + written(POSITION, "zig", ",")[1:], "looks like a row"),
        ("oops" + DOTTED[1:], "looks like a row"),
        (DOTTED.rstrip() + " <- here", "looks like a row"),
        (f"{DOTTED}and later\n{DOTTED}", "Give one field"),
        (f"{DOTTED}\n{DOTTED}", "two stages of one game"),
        (f"ABCDEF\n{DOTTED}", "6 columns are labelled, but the rows have 7"),
        (f"7x6x8\n{DOTTED}", "promises 7 columns and 6 rows"),
        ("1" + "H" * 100, "Columns must be from 1 to 100, not 101"),
        ("1H\n" * 101, "Rows must be from 1 to 100, not 101"),
        ("1H\n" * 10**6, "The limit is 100 by 100"),
        (MINE * 2, "holds 2 positions"),
        (MINE.replace("F3", "F9"), "'9' at row 3, column 4"),
        (MINE.replace("F3", "zq"), "'z' at row 3, column 3"),
        (MINE.replace("F3", "F"), "Row 3 has 6 cells, but the first line says 7"),
        (MINE.replace("x5", "x6"), "promises 6 rows, but 5 follow"),
        (MINE.replace("x5", "x4"), "promises 4 rows, but row 5 follows"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_paste(text, mines=None)
