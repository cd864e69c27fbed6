import json
import re
import subprocess

import pytest

from tests.cli.commands import json_lines, output_of, refusal
from tests.serving import MINEWISE
from tests.solver.positions import CORNERS, RECORDS, lattice

SMALL = "4x1x1\nH1HH\n"
ANSWER = {
    "width": 4,
    "height": 1,
    "mines": 1,
    "probabilities": [[0.5, None, 0.5, 0]],
    "safe": [[0, 3]],
    "best": [0, 3],
    "estimated": [],
}


@pytest.fixture(autouse=True)
def _no_terminal(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


def lines_of(position):
    return [line.rstrip() for line in output_of("solve", "-", given=position).splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_answered_in_json(tmp_path, encoding):
    file = tmp_path / "my position.mine"
    file.write_text(SMALL, encoding, newline="\r\n")
    assert json_lines("solve", file) == [ANSWER]


def test_a_dash_is_standard_input():
    output = subprocess.check_output([*MINEWISE, "solve", "--json", "-"], input=SMALL, text=True)
    assert json.loads(output) == ANSWER


def test_mines_replaces_the_files_total():
    (answer,) = json_lines("solve", "-", "--mines", 2, given=SMALL)
    assert (answer["mines"], answer["probabilities"]) == (2, [[0.5, None, 0.5, 1]])


def test_a_cleared_field_has_no_best_move():
    assert json_lines("solve", "-", given="2x1x1\n1F")[0]["best"] is None


def test_the_odds_are_drawn_and_then_the_step_with_the_marks_that_its_words_name():
    lines = lines_of("4x3x3\nHHHH\n12FH\n012H")
    assert lines.pop(5).startswith("The edges are taken as walls.")
    assert re.fullmatch(r"The 1-1 pattern\. .* striped .* The ringed cell is safe\.", lines.pop(6))
    assert lines == [
        "     1   2   3   4",
        "  1 50% 50%  ok  ok",
        "  2  1   2   F  50%",
        "  3  .   1   2  50%",
        "% is the chance of a mine; ok is safe; * is a mine, and F a mine with a flag.",
        "",
        "     1   2   3",
        "  1 /// /// ( )",
        "  2 [1] [2]  *",
        "  3  .   1   2",
        "[ ] outlined   ( ) ringed   /// striped   * known mine",
    ]


def test_the_mine_count_is_given_as_the_reason_and_no_guess_is_asked_for():
    output = output_of("solve", "-", given=CORNERS)
    assert "Only two mines are left to find" in output
    assert "guess" not in output
    assert output.split("\n%")[0].count("ok") == 17


def test_a_slight_risk_is_not_drawn_as_none():
    output = output_of("solve", "-", given="20x20x1\n" + ("H" * 20 + "\n") * 20)
    assert output.split("\n%")[0].count("<1%") == 400


def test_estimates_are_marked_as_such():
    position = lattice(40)[1].to_text()
    assert json_lines("solve", "-", given=position)[0]["estimated"]
    assert "the percentages are estimates" in output_of("solve", "-", given=position)


def test_a_terminal_gets_colour_and_no_line_wider_than_it_is(monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    expert = next(record["position"] for record in RECORDS if record["group"] == "expert")
    output, colours = re.subn("\x1b\\[[0-9;]*m", "", output_of("solve", "-", given=expert))
    assert colours
    lines = output.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[0].split() + lines[17].split() == [str(column) for column in range(1, 31)]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("4x2x1\nHHHH\nHHH\n", "Row 2 has 3 cells, but the first line says 4."),
        ("4x2x1\nHHHH\nHH%H\n", "Unknown character '%' at row 2, column 3."),
        ("4x1x1\nH\x1b[2\n", r"Unknown character '\x1b' at row 1, column 2."),
        ("4x1x5\nHHHH\n", "Mines must be from 0 to 4, not 5."),
        ("4x1x1\nH2HH\n", "the 2 at row 1, column 2 cannot be right with 1 mine in all."),
        ("4x1x3\nH3HH\n", "the 3 at row 1, column 2 touches only 2 covered cells."),
        ("101x1x1\n" + "H" * 101, "Columns must be from 1 to 100, not 101."),
        ("1x101x1\n" + "H\n" * 101, "Rows must be from 1 to 100, not 101."),
        ("", "it is empty."),
        (b"\x89PNG\r\n\x1a\n\xff", "This is a PNG picture."),
        pytest.param(b"H" * (4 * 2**20 + 1), "larger than the limit of 4 MB.", id="huge"),
    ],
)
def test_a_bad_position_gets_one_message(given, message):
    assert message in refusal("solve", "-", given=given)


def test_bad_arguments_get_one_message(tmp_path):
    assert "absent\\x1b.mine: No such file" in refusal("solve", tmp_path / "absent\x1b.mine")
    assert "Is a directory" in refusal("solve", tmp_path)
    assert "Missing argument" in refusal("solve")
    assert "from 0 to 4, not -1" in refusal("solve", "-", "--mines", -1, given=SMALL)
    assert "--mines" in refusal("solve", "-", "--mines", "many", given=SMALL)
