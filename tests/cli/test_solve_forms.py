"""`solve` on pastes, layouts and replays."""

import json

import pytest

from minewise.formats import write
from tests.cli.commands import output_of, refusal, run
from tests.formats.makers import LAYOUT, rawvf

MBF = write(LAYOUT, "mbf")


def seen(*options, given):
    """The open cells in the JSON, and what was said beside it."""
    code, output, errors = run("solve", "-", "--json", *options, given=given)
    assert code == 0, errors
    rows = enumerate(json.loads(output)["probabilities"])
    return {(y, x) for y, row in rows for x, chance in enumerate(row) if chance is None}, errors


def test_a_paste_says_how_it_was_read():
    output = output_of("solve", "-", "--mines", 1, given="? 1 .\n? 1 .")
    assert output.startswith("Read as a position of 3x2/1: '?' covered, '.' empty.")


def test_a_paste_that_leaves_something_open_names_the_options_that_settle_it():
    assert refusal("solve", "-", given="? 1\n? 1").endswith("Add --mines N")
    doubtful = "1 x\n. ."
    _, options = refusal("solve", "-", "--mines", 1, given=doubtful).split("such as ")
    assert seen("--mines", 1, *options.split(), given=doubtful)[0] == {(0, 0)}
    cells, said = seen(
        "--mines", 1, "--symbol", ".=covered", "--symbol", "X=covered", given=doubtful
    )
    assert (cells, "'x' covered" in said) == ({(0, 0)}, True)


def test_a_replay_gives_the_position_before_its_last_move_or_another():
    cells, said = seen(given=rawvf())
    assert (len(cells), said) == (9, "This is the position before move 5 of 5.\n")
    assert seen("--move", 2, given=rawvf())[0] == {(0, 0)}
    assert seen(given=rawvf(events=[]))[0] == set()


def test_a_layout_is_opened_at_its_start_and_gives_nothing_else_away():
    assert seen(given="5x3:2,1,u4002")[0] == {(1, 2)}
    assert seen("--start", "1,1", given="5x3:2,1,u4002")[0] == {(0, 0)}
    cells, said = seen(given=MBF)
    assert (cells, "--start" in said) == (set(), True)


@pytest.mark.parametrize("form", [[], ["--json"], ["--no-guess"]])
def test_a_generated_field_can_be_piped_in(form):
    generate = ("generate", "20x12/50", "--seed", "winter", *form)
    start = json.loads(output_of(*generate, "--json"))["start"]
    assert tuple(start) in seen(given=output_of(*generate))[0]
    assert "There are 2 fields" in refusal("solve", "-", given=output_of(*generate, "--count", 2))


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        (MBF, "--start 1,2", "There is a mine at row 1, column 2."),
        (MBF, "--start 0,1", "There is no row 0, column 1 on a 5x3 field."),
        (MBF, "--start middle", "--start takes a row and a column"),
        (MBF, "--mines 3", "--mines is for a position, but this is a layout."),
        (MBF, "--move 1", "--move is for a replay, but this is a layout."),
        (rawvf(), "--move 6", "There is no move 6: the game has 5."),
        (rawvf(), f"--move {10**30}", "the game has 5."),
        (rawvf(), "--start 1,1", "--start is for a layout, but this is a replay."),
        ("?1\n??", "--mines 1 --symbol x", "--symbol takes such as x=covered"),
        ("?1\n??", "--mines 1 --symbol ?=red", "cannot mean 'red'"),
        ("?1\n??", "--mines 1 --symbol x=flag", "'x', which is no symbol of this field"),
    ],
    ids=range(11),
)
def test_an_option_that_does_not_fit_gets_one_message(given, options, cause):
    assert cause in refusal("solve", "-", *options.split(), given=given)
