"""Our own game record and backup, as Python reads them."""

import json
from pathlib import Path

import msgspec
import pytest

from minewise.formats.backup import read_backup
from minewise.formats.record import GameRecord
from minewise.rules import InputError

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "backup-1.json").read_text("utf-8")
RECORD = json.loads((SAMPLES / "replay-1.json").read_text("utf-8"))["game"]
ENDINGS = {"won": "win", "lost": "loss", "abandoned": "unfinished"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_game_of_a_backup_replays_to_its_result_however_the_file_was_saved(encoding):
    games = read_backup(BACKUP.replace("\n", "\r\n").encode(encoding)).games()
    assert [result.id for result, _ in games] == [r["id"] for r in json.loads(BACKUP)["results"]]
    for result, record in games:
        replay = record.replay()
        *_, last = replay.turns()
        assert (last.ending, len(replay.moves), replay.layout.bbbv_solved(last.after)) == (
            ENDINGS[result.outcome],
            result.clicks,
            result.bbbv_solved,
        )


def test_a_withdrawn_result_is_no_game():
    whole = json.loads(BACKUP)
    whole["results"].append(json.loads((SAMPLES / "withdrawn-1.json").read_text("utf-8")))
    assert len(read_backup(json.dumps(whole).encode()).games()) == len(whole["results"]) - 1


@pytest.mark.parametrize("sample", ["race-1.json", "race-3.json", "race-4.json"])
def test_a_race_in_a_backup_replays_with_its_lives(sample):
    race = json.loads((SAMPLES / sample).read_text("utf-8"))
    backup = read_backup(json.dumps(json.loads(BACKUP) | {"races": [race]}).encode())
    lives = race.get("round", {}).get("lives", 3)
    replay = backup.races[0].game.replay(lives=lives)
    assert sum(bool(turn.outcome.exploded) for turn in replay.turns()) == lives - race["lives"]


def test_a_race_that_has_no_game_does_not_cost_the_backup():
    race = json.loads((SAMPLES / "unfinished-race-1.json").read_text("utf-8"))["record"]
    backup = read_backup(json.dumps(json.loads(BACKUP) | {"races": [race]}).encode())
    assert [(each.id, each.game) for each in backup.races] == [(race["id"], None)]
    assert len(backup.games()) == len(json.loads(BACKUP)["results"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Minewise backup"),
        ('{"about": "minewise-backup"}', "not a Minewise backup"),
        (BACKUP[:-40], "cut short or damaged"),
        (BACKUP.replace('"version": 1', '"version": 2', 1), "newer Minewise"),
        (BACKUP.replace('"won"', '"drawn"', 1), r"results\[0\].outcome"),
    ],
    ids=["empty", "other JSON", "cut", "newer", "impossible"],
)
def test_a_bad_backup_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_backup(text.encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"layout": None}, "has not begun"),
        ({"layout": "xyz"}, "not hexadecimal"),
        ({"layout": "f"}, "does not fit"),
        ({"field": "huge"}, "not the size of a field"),
        ({"moves": "R1"}, "moves is damaged"),
        ({"moves": "R1.0Rzz.0"}, "Move 2 is off the field"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        msgspec.convert(RECORD | change, GameRecord).replay()


def test_a_fair_game_replays_by_its_last_layout_and_leaves_out_its_pending_move():
    replay = msgspec.json.decode(
        (SAMPLES / "save-1-fair.json").read_bytes(), type=GameRecord
    ).replay()
    assert (replay.fair, len(replay.moves), (5, 7) in replay.layout.mines) == (True, 2, True)
