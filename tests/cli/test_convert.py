import resource
import subprocess
from pathlib import Path

import pytest

from minewise.formats import read, write
from tests.cli.commands import refusal, run
from tests.formats.makers import GAME, LAYOUT, rawvf
from tests.serving import MINEWISE

POSITION, MBF = "4x1x1\nH1HH\n", write(LAYOUT, "mbf")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("given", "arguments", "content", "remark"),
    [
        (rawvf(), "a.EVF", write(GAME, "evf"), "not the pointer's path"),
        (rawvf(), "a.abf", MBF, "the moves and the player's name are left out"),
        (rawvf(), "a.mine", b"5x3x2\n1F100\n11111\nHHHHH\n", "before move 5 of 5"),
        (rawvf(), "a.mine --move 2", b"5x3x2\n1HHHH\nHHHHH\nHHHHH\n", "moves are left out"),
        (MBF, "a.mine --start 1,5", b"5x3x2\nHH100\nHH111\nHHHHH\n", "mines are left out"),
        ("5x3:2,1,u4002", "a.dat --to mbf", MBF, "this field starts at row 2, column 3"),
        ("? 1 ? ?\n? ? ? ?", "a.mine --mines 1", b"4x2x1\nH1HH\nHHHH\n", "'?' covered"),
    ],
    ids=range(7),
)
def test_a_file_is_converted_with_a_word_on_what_is_lost(
    tmp_path, given, arguments, content, remark
):
    code, output, errors = run("convert", "-", *arguments.split(), given=given)
    assert (code, output, files(tmp_path)) == (0, "", {arguments.split()[0]: content})
    assert remark in errors


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="No device here is always full.")
def test_a_full_disk_behind_standard_output_gets_one_message():
    command = [*MINEWISE, "convert", "-", "-", "--to", "mbf"]
    with Path("/dev/full").open("wb") as full:
        ended = subprocess.run(command, input=MBF, stdout=full, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (
        2,
        b"minewise: Cannot write: No space left on device.\n",
    )


def test_a_binary_format_goes_down_a_pipe():
    command = [*MINEWISE, "convert", "-", "-", "--to", "mbf"]
    assert read(subprocess.run(command, input=rawvf(), capture_output=True).stdout).value == LAYOUT


@pytest.mark.parametrize(
    ("given", "arguments", "cause"),
    [
        (POSITION, "a.mbf", "MBF holds where the mines are, and a position does not"),
        (POSITION, "a.evf", "EVF holds a game's moves, and a position has none"),
        (MBF, "a.evf", "EVF holds a game's moves, and a layout has none"),
        (MBF, "a.mine", "names no starting cell"),
        (MBF, "a.mbf --start 1,1", "only for .mine"),
        (rawvf(), "a.avf", "Cannot write '.avf' files. Use .mine"),
        (rawvf(), "-", "Name the format with --to"),
        (rawvf()[:-3], "a.evf", "cut short"),
        (POSITION, "absent/a.mine", "Cannot write absent/a.mine: No such file"),
        (POSITION, ". --to mine --force", "it is not a file"),
    ],
    ids=range(10),
)
def test_a_refusal_leaves_no_file(tmp_path, given, arguments, cause):
    assert cause in refusal("convert", "-", *arguments.split(), given=given)
    assert not files(tmp_path)


def test_a_file_is_replaced_only_on_request_and_only_by_a_whole_one(tmp_path):
    (tmp_path / "a.mine").write_bytes(b"mine")
    assert "a.mine exists already" in refusal("convert", "-", "a.mine", given=POSITION)
    assert "empty" in refusal("convert", "-", "a.mine", "--force")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5, limits[1]))
    try:
        message = refusal("convert", "-", "a.mine", "--force", given=POSITION)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ("too large" in message, files(tmp_path)) == (True, {"a.mine": b"mine"})
    assert run("convert", "-", "a.mine", "--force", given=POSITION) == (0, "", "")
    assert files(tmp_path) == {"a.mine": POSITION.encode()}
