"""MBF, Tatham's game IDs, and the fields of `minewise generate`."""

import pytest

from minewise.formats import read, write
from minewise.rules import Layout, Position, Size
from tests.drawing import layout_from
from tests.formats.makers import LAYOUT, refusal

MBF = bytes.fromhex("05 03 0002 0100 0402")
MASKED = "9x9:7,8,mc0d6254bc6da9d1f40490"
PLAIN = "9x9:7,8,u24001100200082a008000"


def test_mbf_is_written_x_first_and_read_in_any_order():
    assert write(LAYOUT, "mbf") == write(LAYOUT, ".ABF") == MBF
    assert read(MBF[:4] + MBF[6:] + MBF[4:6]).value == LAYOUT


@pytest.mark.parametrize("numbers", [(1, 1, 0), (4, 2, 1), (60, 36, 540), (100, 100, 9999)])
def test_mbf_holds_sizes_past_our_own(numbers):
    layout = Layout.seeded(Size(*numbers), "any", (0, 0))
    assert read(write(layout, "mbf")).value == layout
    assert read(write(layout, "mbf").hex(" ").encode()).value == layout


@pytest.mark.parametrize(
    "text",
    [
        "0503000201000402",
        "05 03 00 02\r\n01 00\t04\u00a002\r\n",
        "```\n05 03 00 02 01 00 04 02\n```",
        '> "05 03 00 02 01 00 04 02"',
        "0x05, 0x03, 0x00, 0x02, 0x01, 0x00, 0x04, 0x02",
    ],
)
def test_mbf_is_read_as_hex(text):
    assert read(text.encode()).value == read(text.encode("utf-16")).value == LAYOUT


def test_a_position_of_digits_and_flags_is_not_taken_for_hex():
    assert isinstance(read(b"1F10\n1110\n", mines=1).value, Position)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MBF[:-1], "cut short: with a mine count of 2 it must have 8 bytes, not 7"),
        (MBF + b"\0\0", "too long"),
        (MBF[:-1] + b"\3", "The mine at row 4, column 5 is off the 5x3 field."),
        (MBF[:6] + MBF[4:6], "The mine at row 1, column 2 is listed twice."),
        (b"\x65\x01\0\0", "101x1, past the limit of 100x100"),
        (b"\x01\x65\0\0", "1x101, past the limit of 100x100"),
        ("05 03 00 02 01 00 04", "cut short"),
        ("05 03 00 02 01 00 04 0", "15 hex digits"),
        ("1e10006301", "cut short"),
    ],
)
def test_a_faulty_mbf_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_an_id_is_a_bit_for_each_cell_and_its_start_is_x_first():
    reading = read(b"5x3:2,1,u4002")
    assert (reading.value, reading.start) == (LAYOUT, (1, 2))
    assert (read(b"5x3n2a:4002").value, read(b"5x3:4002").start) == (LAYOUT, None)


@pytest.mark.parametrize(
    "text",
    [
        MASKED,
        MASKED.upper(),
        f"Stuck on this one:\n\n> `{MASKED}`.\nThanks",
        f"https://example.org/puzzles/mines.html#{MASKED.replace(':', '%3A')}",
    ],
)
def test_a_masked_id_is_the_plain_one(text):
    assert read(text.encode()) == read(PLAIN.encode())
    assert read(text.encode()).value.size.numbers == (9, 9, 10)


def test_a_title_that_starts_like_an_id_does_not_hide_a_position():
    assert isinstance(read(b"Size 4x2:1\n4x2x1\nH1HH\nHHHH").value, Position)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n10#12345", "is a random seed"),
        ("9x9:r10,u,0123abcd", "before the first click"),
        (MASKED[:-1], "cut short: a 9x9 field takes 21 hex digits, not 20"),
        (MASKED + "0", "too long"),
        ("5x3:2,1,u40g2", "'g' where a hex digit"),
        ("5x3:1,0,u4002", "starts on a mine, at row 1, column 2"),
        ("5x3:5,0,u4002", "row 1, column 6, which is off the field"),
        ("5x3n3:u4002", "states 3 mines, and holds 2"),
        ("101x4:u" + "0" * 101, "past the limit of 100x100"),
        (f"{MASKED}\n{PLAIN}", "2 game IDs"),
    ],
)
def test_a_faulty_id_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)


GENERATED = "5x5/1, 3BV 1, start at row 5, column 4\n*1000\n11000\n00000\n00000\n00000\n"


def test_a_generated_field_is_read_with_its_start():
    as_json = b'{"width": 5, "height": 5, "start": [4, 3], "mine_cells": [[0, 0]], "grade": null}'
    wrapped = GENERATED.replace(" ", "\u00a0").replace("*", "\x1b[31m*\x1b[0m").encode()
    for reading in map(read, (GENERATED.encode(), wrapped, as_json, b"```json\n%s\n```" % as_json)):
        assert (reading.value, reading.start) == (layout_from("*....\n" + ".....\n" * 4), (4, 3))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GENERATED * 2, "There are 2 fields here."),
        (GENERATED[:-3], "cut short"),
        (GENERATED.replace("11000", "12000"), "numbers do not fit"),
        (GENERATED.replace("row 5", "row 6"), "row 6, column 4, which is off it"),
        ('{"width": 5, "height": 5, "mine_cells": [[0, 0]], "start": [0, 0]}', "starts on a mine"),
        ('{"width": 5, "height": 5, "mine_cells": [[-1, 0]]}', "off the 5x5 field"),
        ('{"name": "x"}', "This is JSON, but not a whole field"),
    ],
)
def test_a_faulty_generated_field_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)
