"""Games that other programs recorded. They are not ours, so they lie beside the repository."""

import json
import os
from collections import Counter
from pathlib import Path

import pytest

from minewise import fewest_clicks
from minewise.coach.review import review
from minewise.coach.review.clicks import clicks_in
from minewise.formats import read, read_all, write
from minewise.rules import COVERED, FLAGGED
from tests.formats.makers import refusal

BESIDE = Path(__file__).parents[3] / "shared/data/replays"
FOLDER = Path(os.environ.get("MINEWISE_TEST_REPLAYS", BESIDE))
if not (FOLDER / "expected.json").is_file():
    reason = f"No recorded games in {FOLDER}. MINEWISE_TEST_REPLAYS names another folder."
    pytest.skip(reason, allow_module_level=True)
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
OLD = "old-2007-expert-win.mvf"


def groups(size, members):
    """How many groups these cells make, joined through any of the eight neighbours."""
    left, count = set(members), 0
    while left:
        group, count = [left.pop()], count + 1
        for cell in group:
            group += (joined := left.intersection(size.around[cell]))
            left -= joined
    return count


def figures(layout):
    size, faces = layout.size, layout.faces
    zeros = {at for at, face in enumerate(faces) if not face}
    apart = (
        at for at in range(size.area) if 0 < faces[at] <= 8 and zeros.isdisjoint(size.around[at])
    )
    found = {"openings": groups(size, zeros), "islands": groups(size, apart), "3bv": layout.bbbv}
    return found | dict(zip(("width", "height", "mines"), size.numbers, strict=True))


@pytest.mark.parametrize(
    "name", [name for name in EXPECTED if EXPECTED[name]["result"] and name != OLD]
)
def test_a_recorded_game_gives_its_known_figures_without_its_name(name):
    reading, expected = read((FOLDER / name).read_bytes()), EXPECTED[name]
    replay, judged = reading.value, review(reading.value)
    found = figures(replay.layout) | {"format": reading.format.split()[0].lower()}
    found |= {"3bv_solved": judged.bbbv_solved, "time_ms": judged.time_ms, "result": judged.result}
    if "clicks" in expected:
        kinds = Counter(move.kind for move in replay.moves)
        clicks = {"left": kinds["reveal"], "right": kinds["flag"], "chord": kinds["chord"]}
        found |= {"clicks": clicks, "player": replay.player}
    assert found == {key: expected[key] for key in found}
    assert [note for note in reading.notes if "may move mines" not in note] == []


@pytest.mark.parametrize(
    "name", [name for name in EXPECTED if EXPECTED[name]["result"] == "win" and name != OLD]
)
def test_no_recorded_win_has_fewer_useful_clicks_than_the_fewest_found(name):
    replay = read((FOLDER / name).read_bytes()).value
    clicks = clicks_in(replay.turns())
    assert len(clicks.uses) == len(review(replay).moves)
    assert clicks.counts["useful"] >= len(fewest_clicks(replay.layout))


@pytest.mark.parametrize(
    ("at", "damage", "remark"),
    [(1206, bytes(512), "stop short of its end"), (119, b"\1", "a time of 9.200 s")],
    ids=["zeros", "one time"],
)
def test_a_damaged_avf_is_not_passed_off_as_another_game(at, damage, remark):
    data = bytearray((FOLDER / "beginner-win-gbk-name.avf").read_bytes())
    data[at : at + len(damage)] = damage
    assert remark in " ".join(read(bytes(data)).notes)


def test_an_evf_with_a_mine_too_many_is_refused():
    data = (FOLDER / "beginner-win-v3.evf").read_bytes()
    assert "count of 10, but its field has 11" in refusal(data[:114] + b"\xa0" + data[115:])


def test_both_games_of_a_set_are_read():
    games = list(read_all((BESIDE.parent / "pastes/two-games.evfs").read_bytes()))
    assert [game.value.layout.size.numbers for game in games] == [(5, 2, 1)] * 2


def test_a_game_reads_the_same_from_its_rmv_and_from_a_rawvf_made_of_that():
    names = ("intermediate-win-v1.rmv", "intermediate-win-rev6.rawvf")
    binary, text = (read((FOLDER / name).read_bytes()).value for name in names)
    assert binary == text


def test_a_layout_and_a_position_give_their_known_figures():
    names = ("custom-30x8.mbf", "custom-30x8-midgame.mine")
    layout, position = (read((FOLDER / name).read_bytes()).value for name in names)
    found = figures(layout)
    assert found == {key: EXPECTED[names[0]][key] for key in found}
    flags, covered = position.cells.count(FLAGGED), position.cells.count(COVERED)
    found |= {"3bv_solved": layout.bbbv_solved(position), "flags": flags, "covered": covered}
    found |= {"open_cells": position.size.area - flags - covered}
    assert found == {key: EXPECTED[names[1]][key] for key in found}


def test_an_old_mvf_is_refused_by_its_version():
    assert "Minesweeper Clone 2007 release 1." in refusal((FOLDER / OLD).read_bytes())


def test_we_write_the_worked_example_of_evf_byte_for_byte():
    example = (FOLDER / "tiny-chord-loss-v3.evf").read_bytes()
    assert write(read(example).value, "evf") == example
