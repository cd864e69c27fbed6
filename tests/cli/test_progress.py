import json
import subprocess
from pathlib import Path

import pytest

from minewise.cli import collection
from minewise.formats import evf
from minewise.formats.videos import toollib
from minewise.rules import STANDARD
from tests.cli.commands import json_lines, output_of, refusal, run
from tests.formats.makers import evfs
from tests.training.simulated import Player, play

BACKUP = Path(__file__).parents[1] / "samples/backup-1.json"


@pytest.fixture(scope="module")
def slow_games():
    return [evf.write(play(Player(True), seed).timed(seed, {"1-1": 2000})) for seed in range(4)]


@pytest.fixture
def folder(tmp_path, slow_games):
    (tmp_path / "2025").mkdir()
    (tmp_path / "2025/set.evfs").write_bytes(evfs(*slow_games[:2]))
    for number, game in enumerate(slow_games[2:]):
        (tmp_path / f"{number}.evf").write_bytes(game)
    (tmp_path / ".hidden").write_text("not looked at")
    return tmp_path


def test_files_sets_and_folders_are_ranked_together_and_each_counts_once(folder):
    (found,) = json_lines("progress", folder, folder / "0.evf")
    first = found["techniques"][0]
    assert (found["games"], found["weaknesses"], found["skipped"]) == (4, ["1-1"], [])
    assert (first["technique"], first["mistakes"]) == ("1-1", 0)
    assert first["median_ms"] > 1500
    assert 1000 < first["lost_ms"] / first["moves"] < 3000


def test_a_game_that_is_in_several_files_counts_once(folder, slow_games):
    once = json_lines("progress", folder)
    (folder / "copy.evf").write_bytes(slow_games[0])
    (folder / "copies.evfs").write_bytes(evfs(*slow_games))
    assert json_lines("progress", folder) == once


def test_the_report_gives_the_size_and_how_sure_it_is(folder):
    report = output_of("progress", folder)
    assert report.startswith("What to work on, from 4 games")
    assert "1. The 1-1 pattern\n   Costs you " in report
    assert " s a game. Sure, from " in report


def test_bad_files_are_skipped_and_listed_and_cost_no_other_game(folder, slow_games):
    (folder / "0-cut\x1b[2J.evf").write_bytes(slow_games[0][:-9])
    (folder / "notes.txt").write_text("2x1x1\n1H\n")
    (folder / "readme.txt").write_text("These are my best games of the year.\n")
    (folder / "z.json").write_text("{}")
    code, output, errors = run("progress", folder, "--json")
    found = json.loads(output)
    assert (code, found["games"], len(errors.splitlines())) == (0, 4, 4)
    assert "\x1b" not in errors
    assert sorted(each["reason"] for each in found["skipped"]) == [
        "A review needs a replay, but this is a position, with no moves.",
        "The EVF replay is cut short.",
        "This is not a Minewise backup.",
        "This is not a replay.",
    ]


def test_one_child_unpacks_a_whole_batch(folder, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(
        toollib.subprocess,
        "Popen",
        lambda *given, **named: started.append(1) or start(*given, **named),
    )
    assert json_lines("progress", folder)[0]["games"] == 4
    assert len(started) == 1


def test_several_processes_give_the_same_answer(tmp_path):
    for number in range(30):
        game = play(Player(True), number, STANDARD["beginner"]).timed(number)
        (tmp_path / f"{number}.evf").write_bytes(evf.write(game))
    alone, shared = (json_lines("progress", tmp_path, "--jobs", jobs) for jobs in (1, 2))
    assert (alone[0]["games"], alone) == (30, shared)


def test_a_game_in_two_backups_counts_once(tmp_path):
    (tmp_path / "copy.json").write_bytes(BACKUP.read_bytes())
    (once,) = json_lines("progress", BACKUP)
    assert once["games"]
    assert json_lines("progress", BACKUP, tmp_path) == [once]


def test_a_backups_games_from_other_programs_count_too(tmp_path):
    game = json.loads(BACKUP.with_name("imported-1.json").read_text())
    backup = json.loads(BACKUP.read_text()) | {"results": [], "imported": [game]}
    (tmp_path / "backup.json").write_text(json.dumps(backup))
    (found,) = json_lines("progress", tmp_path)
    assert (found["games"], found["techniques"][0]["losses"]) == (1, 1)


def test_nothing_to_review_is_an_error(tmp_path):
    assert "No game was found" in refusal("progress", tmp_path)
    assert "There is no file or folder named" in refusal("progress", tmp_path / "absent")


def test_too_many_games_are_refused_before_any_is_read(folder, monkeypatch):
    monkeypatch.setattr(collection, "MOST_GAMES", 3)
    assert "more games than the limit of 3" in refusal("progress", folder)
