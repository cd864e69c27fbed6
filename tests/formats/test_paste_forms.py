"""Arrays, tables, labels and counts around one position, and the player's own symbols."""

import json
import re
from pathlib import Path

import pytest

from minewise.formats import read
from minewise.formats.pasted import UnclearError
from minewise.rules import InputError, Layout, Position, Size
from minewise.solver import solve

FILES = Path(__file__).parent / "pastes"
ROWS = ["00001????", "00001????", "111012???", "?F1001???", "?21112???", "?????????", "?????????"]
POSITION = Position.from_text("\n".join(["9x7x10", *ROWS]))
PLAIN = "\n".join(ROWS)
MINES = ["....*", ".....", "**...", "....."]
LAYOUT = Layout(Size(5, 4, 3), frozenset({(0, 4), (2, 0), (2, 1)}))


def value(text, **settled):
    return read(text.encode(), **settled).value


def cells(covered="?", flag="F", empty=0):
    symbols = {"?": covered, "F": flag, "0": empty}
    return [[symbols[cell] if cell in symbols else int(cell) for cell in row] for row in ROWS]


def lines(rows, between, form="{}"):
    return "\n".join(
        form.format(between.join(map(str, row)), at) for at, row in enumerate(rows, start=1)
    )


def markdown(rows, corner="", label="{}"):
    head = [corner, *map(label.format, range(1, len(rows[0]) + 1))]
    body = [[label.format(at), *row] for at, row in enumerate(rows, start=1)]
    return lines([head, [":-:"] * len(head), *body], " | ", "| {} |")


CODES, BLANKS = cells(10, 11), cells(" ")
FORMS = {
    "JSON": json.dumps(cells()),
    "JSON, a cell a line": json.dumps(cells(), indent=2),
    "JSON with null": json.dumps(cells(None)),
    "JSON object": json.dumps({"width": 9, "height": 7, "board": CODES}),
    "JSON object on many lines": json.dumps({"board": CODES, "width": 9}, indent=1),
    "JSON strings": json.dumps(ROWS),
    "Python": f"b = {cells(None)}",
    "Python with blanks": f"board = {BLANKS}",
    "Python with comments": "grid = [\n" + lines(cells(-1, -2), ", ", "  [{}],  # row {}") + "\n]",
    "tuples": str(tuple(map(tuple, cells()))),
    "C": "int b[7][9] = {\n" + lines(CODES, ",", "{{{}}},") + "\n};",
    "NumPy": "array([" + lines(CODES, ",  ", "       [{}],").strip(" ,") + "], dtype=int8)",
    "NumPy printed": "[" + lines(cells(-1, -2), "  ", " [ {}]").strip() + "]",
    "NumPy wrapped": "[" + lines(CODES, " ", "[{}]").replace(" 10]", "\n  10]") + "]",
    "NumPy floats": "[" + lines(CODES, ". ", "[{}.]") + "]",
    "NumPy strings": "[" + lines(BLANKS, "' '", "['{}']") + "]",
    "a console": f"In [3]: b\nOut[3]:\n{CODES}\n>>> b",
    "NumPy saved": lines([[f"{cell:.18e}" for cell in row] for row in CODES], " "),
    "a list in the words": f"Are ((1, 2), (3, 4)) safe?\n{PLAIN}",
    "Markdown, blank heading": lines([[" "] * 9, ["---"] * 9, *cells()], "|", "|{}|"),
    "a list a line": lines(CODES, ", ", "[{}]"),
    "codes with spaces": lines(cells(-1, -2), " "),
    "codes with tabs": lines(CODES, "\t"),
    "unsigned codes with spaces": lines(CODES, " "),
    "pandas": "    0  1  2  3  4  5  6  7  8\n" + lines(CODES, "  ", "{1}   {0}"),
    "brackets": lines(BLANKS, "][", "[{}]"),
    "labelled brackets": "   1  2  3  4  5  6  7  8  9\n" + lines(BLANKS, "][", "{1} [{0}]"),
    "commas": lines(cells(""), ","),
    "commas and dots": lines(cells("", empty="."), ","),
    "commas under a header": "9x7x10\n" + lines(cells(""), ","),
    "tabs": lines(cells(""), "\t"),
    "labelled sheet": ",A,B,C,D,E,F,G,H,I\n" + lines(cells(""), ",", "{1},{0}"),
    "sheet with a margin": ",,,,,,,,,,\n,A,B,C,D,E,F,G,H,I,\n" + lines(cells(), ",", ",{},"),
    "bars": lines(BLANKS, "|", "|{}|"),
    "bars with no room": lines(cells(""), "|", "|{}|"),
    "blank empty cells": lines(cells(empty=" "), " | ", "| {} |"),
    "Markdown": markdown(BLANKS),
    "Markdown, bold": markdown(cells(), "**Row**", "**{}**"),
    "Markdown, italic": markdown(cells(), "r/c", "_{}_"),
    "corner": "# 1 2 3 4 5 6 7 8 9\n" + lines(cells(), " ", "{1} {0}"),
    "corner that counts": "0 1 2 3 4 5 6 7 8 9\n" + lines(cells(), " ", "{1} {0}"),
    "labels with words": " ".join(f"C{at}" for at in range(1, 10))
    + lines(cells(), " ", "\nRow {1}: {0}"),
    **{f"frame of {dash}": f"{dash * 11}\n{PLAIN}\n{dash * 11}" for dash in "\u2013\u2014=~━"},
    "forum": f"[code]{PLAIN}[/code]",
    "forum, capitals": f"[CODE=text]{PLAIN}\n[/CODE]",
    "HTML": f"<pre><code>{PLAIN}</code></pre>",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_the_form_does_not_change_the_position(text):
    assert value(text, mines=10) == POSITION


@pytest.mark.parametrize(
    "line",
    [
        *("9 7 10", "7 9 10", "9,7,10", "10", "9 7\n10", "mines = 10", "NUM_MINES=10"),
        *("mineCount = 10;", "W=9 H=7 M=10", "width = 9\nheight = 7\nbombs = 10", "**Mines:** 10"),
        *("Mines: 9 (remaining)", "9 mines (left)", "Mines (remaining): 9", "mines_left = 9"),
    ],
)
@pytest.mark.parametrize("form", ["Python", "commas", "codes with spaces", None])
def test_a_line_above_or_below_gives_the_count(line, form):
    field = FORMS.get(form, PLAIN)
    assert value(f"{line}\n{field}") == value(f"{field}\n{line}") == POSITION


def test_the_count_may_stand_beside_the_array():
    assert value(json.dumps({"mines": 10, "board": CODES})) == POSITION


@pytest.mark.parametrize("line", ["9 7", "n = 10", "width = 30\nmines = 99"])
def test_a_line_that_gives_no_count_of_this_field_leaves_it_to_be_asked(line):
    with pytest.raises(UnclearError, match="mine count is missing") as raised:
        value(f"{line}\n{PLAIN}")
    assert raised.value.reading.value.cells == POSITION.cells


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",,1,2,3,,\n,,,,,,\n0,0,1,,,,", "HH123HH HHHHHHH 001HHHH"),
        (",1,0\n,2,0\n,3,0\n,2,0", "H10 H20 H30 H20"),
        ("a b c d e\n1 1 2 1 1\n0 0 0 0 0", "HHHHH 11211 00000"),
        ("1,,,\n,,,\n2,,,", "1HHH HHHH 2HHH"),
        (" |1|0\n |1|0", "H10 H10"),
        ("0|1| \n0|1| ", "01H 01H"),
        ("[[1,2,3],[10,10,10]]", "123 HHH"),
        ("10 10 10 1\n10 10 2 1", "HHH1 HH21"),
        ("4 3 2\n? 1 0 0\n? 1 0 0\n? 1 0 0", "H100 H100 H100"),
        (",,\n,,\n,2,1\n1,1,0\n0,0,0", "HHH HHH H21 110 000"),
        (",,1,.\n,,2,.\n,,3,1\n,,,", "HH10 HH20 HH31 HHHH"),
        ('[["", ""], [1, 1], ["?", "?"]]', "00 11 HH"),
        (",,,\n,3,2,1\n,2,1,0\n,1,0,0", "HHHH H321 H210 H100"),
        (",,,,\n,,3,2,1\n,2,1,0,0\n,1,0,0,0", "HHHHH HH321 H2100 H1000"),
        ("A10\nB10\nC10", "H10 H10 H10"),
        ("+++++\n+++++\n11211\n.....", "HHHHH HHHHH 11211 00000"),
    ],
)
def test_cells_that_look_like_labels_a_count_or_a_frame_are_cells(text, rows):
    meanings = {".": "empty"} if "." in text else None
    assert value(text, mines=3, meanings=meanings).to_text().split()[1:] == rows.split()


def with_mines(mine, safe):
    return [[mine if cell == "*" else safe for cell in row] for row in MINES]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(with_mines(1, 0)),
        json.dumps(with_mines(True, False)),
        str(with_mines("*", " ")),
        str([[0, 0, 0, 1, -1], [2, 2, 1, 1, 1], [-1, -1, 1, 0, 0], [2, 2, 1, 0, 0]]),
        "0 0 0 1 9\n2 2 1 1 1\n9 9 1 0 0\n2 2 1 0 0",
        lines(with_mines("*", ""), ","),
        lines(with_mines("x", " "), "][", "[{}]"),
        lines(with_mines("*", " "), "", "|{}|"),
        lines(with_mines("*", " "), " ", "| {} |"),
        "4 5\n" + "\n".join(MINES),
    ],
)
def test_a_layout_may_have_those_forms_too(text):
    assert value(text) == LAYOUT


@pytest.mark.parametrize("symbol", [*"+=~:'\">,;|[9Z_-\u00d7\u2014─", "⬜\ufe0f"])
def test_any_symbol_means_what_the_player_says(symbol):
    reading = read(PLAIN.replace("?", symbol).encode(), mines=10, meanings={symbol: "covered"})
    assert (reading.value, reading.meanings[symbol[0]]) == (POSITION, "covered")


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        (lines(cells("C", "P", "E"), ""), {"c": "covered", "p": "flag", "e": "empty"}),
        (lines(cells(0, 8, "."), ""), {"0": "covered", "8": "flag"}),
        (str(cells(11, 10)), {"11": "covered", "10": "flag"}),
    ],
)
def test_so_do_letters_digits_and_codes(text, meanings):
    assert value(text, mines=10, meanings=meanings) == POSITION


def test_the_player_may_name_the_mines_of_a_layout():
    assert value(lines(with_mines("B", "o"), ""), meanings={"B": "mine", "o": "empty"}) == LAYOUT


def test_a_reading_that_no_layout_fits_is_asked_about_if_another_may_fit():
    text = "......\n.1221.\n.1**1.\n.1222.\n......".replace("*", "#")
    with pytest.raises(UnclearError) as raised:
        value(text, mines=3)
    assert set(raised.value.doubts["."]) == {"covered", "empty"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[0, 1, -1], [0, 1], [0, 1, -1]]", "Row 2 has 2 cells"),
        ("[[0 1 ... 1]\n ...\n [0 1 ... 1]]", "Print it whole"),
        (f"a = {CODES}\nb = {CODES}", "holds 2 arrays"),
        ("[[0, 1, 100], [0, 1, -1]]", "row 1, column 3 has '100'"),
        ("|0|1| |\n|0|1|\n|0|1| |", "Row 2 has 2 cells"),
        (f"9 8 10\n{PLAIN}", "Row 1 has 4 cells"),
    ],
)
def test_a_fault_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        value(text, mines=10)


def test_a_sheets_blank_edges_are_counted_and_the_player_is_told():
    reading = read(b",,,\n,1,1,\n,,,\n,,,", mines=1)
    assert reading.value.size == Size(4, 4, 1)
    assert "Blanks at the edge were counted as cells" in reading.notes[0]


def test_the_largest_field_fits_on_one_line():
    assert value(json.dumps([[10] * 99 + [1]] * 100), mines=50).size == Size(100, 100, 50)


def sample(name, **settled):
    return read((FILES / name).read_bytes(), name, **settled).value


@pytest.mark.parametrize(
    ("name", "settled"),
    [
        ("array-10-11.txt", {"mines": 10}),
        ("corner-label.txt", {"mines": 10}),
        ("count-remaining-in-brackets.txt", {}),
        ("em-dash-frame.txt", {"mines": 10}),
        ("json-one-line.txt", {"mines": 10}),
        ("lettered-cells.txt", {"mines": 10}),
        ("plus-covered.txt", {"mines": 10}),
        ("sheet-blank-covered.csv", {"mines": 10}),
        ("size-line.txt", {}),
    ],
)
def test_a_sample_is_the_reference_position(name, settled):
    assert sample(name, **settled) == sample("reference.mine")


def test_a_column_of_blank_brackets_at_the_edge_is_covered():
    position = sample("brackets-edge.txt")
    assert position.size == Size(9, 9, 10)
    assert {(row, 8) for row in range(9)} <= set(solve(position).safe)


def test_middle_dots_in_windows_1252_are_covered_cells():
    assert sample("windows-1252.txt").to_text() == "6x4x3\nHHHHHH\nHH12HH\nHH11HH\nHHHHHH\n"


def test_a_framed_layout_of_blanks_equals_its_link():
    layout = sample("framed-blank-layout.txt")
    assert (layout, layout.size) == (sample("ptt-link.txt"), Size(9, 9, 10))
