import subprocess

import pytest

from minewise import Game, Layout, Size, no_guess_field
from tests.cli.commands import json_lines, output_of, refusal
from tests.serving import MINEWISE

SIZE = Size.parse("12x7/15")


def layout_of(line):
    return Layout(Size(line["width"], line["height"], 15), map(tuple, line["mine_cells"]))


def test_a_field_is_the_one_that_its_seed_and_start_give_in_a_game():
    (line,) = json_lines("generate", SIZE, "--seed", "winter")
    game = Game(SIZE, seed="winter")
    game.reveal(*line["start"])
    assert line.keys() == {"width", "height", "start", "mine_cells", "bbbv", "grade"}
    assert (layout_of(line), line["bbbv"], line["grade"]) == (game.layout, game.layout.bbbv, None)


@pytest.mark.parametrize(
    ("options", "grade"), [(["--no-guess"], None), (["--grade", "advanced"], "advanced")]
)
def test_a_no_guess_field_is_the_librarys(options, grade):
    (line,) = json_lines("generate", SIZE, "--seed", "winter", *options)
    field = no_guess_field(SIZE, "winter", grade)
    assert (layout_of(line), tuple(line["start"])) == (field.layout, field.start)
    assert line["grade"] == field.grade


@pytest.mark.parametrize("options", [[], ["--no-guess"]])
def test_fields_differ_unless_they_have_a_seed(options):
    command = ["generate", SIZE, "--count", 5, *options]
    assert len(set(map(layout_of, json_lines(*command) + json_lines(*command)))) == 10
    seeded = json_lines(*command, "--seed", "")
    assert json_lines(*command, "--seed", "") == seeded
    assert len(set(map(layout_of, seeded))) == 5


def test_without_json_the_same_field_is_drawn():
    command = ["generate", SIZE, "--seed", "winter", "--grade", "basic"]
    (line,), (heading, *rows) = json_lines(*command), output_of(*command).strip().splitlines()
    start = f"row {line['start'][0] + 1}, column {line['start'][1] + 1}"
    assert heading == f"12x7/15, no-guess (basic), 3BV {line['bbbv']}, start at {start}"
    stars = [[row, column] for row in range(7) for column in range(12) if rows[row][column] == "*"]
    assert stars == line["mine_cells"]


def test_a_reader_that_stops_early_ends_it_quietly():
    command = [*MINEWISE, "generate", "expert", "--count", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"expert")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("huge", "'huge' is not a size."),
        ("101x16/99", "Columns must be from 5 to 100, not 101."),
        ("9x9/81", "Mines must be from 1 to 80, not 81."),
        ("expert --count 0", "--count"),
        ("expert --grade evil", "'basic', 'patterns', 'advanced'"),
        ("5x5/24 --grade patterns", "Found no patterns field of size 5x5/24 that needs no guess."),
    ],
)
def test_a_bad_request_gets_one_message_and_no_field(arguments, message):
    assert message in refusal("generate", *arguments.split())
