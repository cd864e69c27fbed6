"""`minewise solve --cut`."""

import pytest

from tests.cli.commands import json_lines, output_of, refusal

CROP = "? ? ? ? ?\n1 1 1 1 1\n0 0 0 0 0\n"


def test_a_position_is_said_to_have_walls_and_a_missing_count_has_a_way_out():
    assert "edges are taken as walls" in output_of("solve", "-", "--mines", 2, given=CROP)
    assert "--cut all" in refusal("solve", "-", given=CROP)


def test_a_crop_gets_what_is_certain_with_its_reason_and_no_odds():
    assert "No cell here is certain" in output_of("solve", "-", "--cut", "all", given=CROP)
    output = output_of("solve", "-", "--cut", "Top, left", given=CROP)
    assert "  1  #   #   ok  #   #" in output
    assert "The 1-1 pattern" in output
    assert "%" not in output


def test_a_crop_as_json():
    assert json_lines("solve", "-", "--cut", "top", given="4x1x1\nH5HH") == [
        {"width": 4, "height": 1, "cut": ["top"], "safe": []}
        | {"mine_cells": [[0, 0], [0, 2]], "complete": True}
    ]


@pytest.mark.parametrize(
    ("options", "given", "cause"),
    [
        (["--cut", "up"], CROP, "not 'up'"),
        (["--cut", "all", "--mines", "2"], CROP, "no mine count"),
        (["--cut", "all"], "5x3:4,0,u4002", "is for a position"),
    ],
)
def test_a_cut_that_makes_no_sense_is_refused(options, given, cause):
    assert cause in refusal("solve", "-", *options, given=given)
