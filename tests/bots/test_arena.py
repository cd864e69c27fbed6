import json
import os
import re
import signal
from pathlib import Path

import pytest

from minewise.solver.selfplay import win_interval
from tests.bots.running import hung_processes, is_running, minewise, sample
from tests.cli.commands import json_lines, output_of, refusal, run
from tests.race_server.hosts import until
from tests.test_docs import blocks

BEST = "minewise:best_move"
FIELDS = ("8x6/10", "--seed", "SECRET")


def test_all_play_selfplays_fields_and_results_do_not_depend_on_jobs():
    games = (*FIELDS, "--games", 9, "--start", "classic")
    bots = (sample("moody"), sample("chatty"))
    _, alone, faults = run("arena", *games, *bots, "--jobs", 1, "--json")
    with minewise("arena", *games, *bots, "--jobs", 2, "--json") as process:
        shared, remarks = process.communicate(timeout=60)
    assert shared == alone
    assert "thinking\n" in remarks
    assert remarks.endswith(faults)
    assert faults.startswith(f"The first fault of {bots[0]}: It raised ValueError: call 37 (")

    wins = json_lines("selfplay", *games, "--jobs", 1)[0]["wins"]
    moody, chatty = json.loads(shared)["bots"]
    (lead,) = json.loads(shared)["leads"]
    assert json.loads(shared) == {"games": 9, "bots": [moody, chatty], "leads": [lead]}
    assert (lead["bot"], lead["over"], lead["lead"]) == (1, 0, (wins - moody["wins"]) / 9)
    assert -1 < lead["interval"][0] < lead["lead"] < lead["interval"][1] < 1
    assert chatty == {
        "name": bots[1],
        "wins": wins,
        "interval": [*win_interval(wins, 9)],
        "faults": 0,
    }
    assert 0 < wins < 9
    assert moody["faults"] > 0


def test_a_fault_loses_that_game_and_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("minewise.bots.arena.MOVE_SECONDS", 2)
    Path("script").write_text("os._exit(0)\n1 / 0\nhang()\n(3, 3)\n")
    games = ("9x9/12", "--seed", "a", "--games", 7, "--jobs", 1, "--json")
    code, output, _ = run("arena", *games, sample("scripted"))
    (bot,) = json.loads(output)["bots"]
    assert (code, bot["wins"], bot["faults"]) == (0, 3, 4)


def test_a_bots_process_holds_no_layout_or_seed():
    with minewise("arena", *FIELDS, sample("prying"), "--games", 2, "--json") as process:
        output, remarks = process.communicate(timeout=60)
    assert (json.loads(output)["bots"][0]["faults"], remarks) == (0, "")


def test_only_a_lead_beyond_luck_is_called_better(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("careful.py").write_text(blocks("docs/bots.md", "python")[0])
    bots = (sample("first"), BEST, "careful.py:lowest_risk")
    output = output_of("arena", *FIELDS, *bots, "--games", 15, "--jobs", 1)
    assert re.search(rf"^{BEST} +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +0$", output, re.MULTILINE)
    assert f"{BEST} is not shown to be better than {bots[2]}.\n" in output
    assert f"{BEST} is better than {bots[0]}.\n" in output


def test_a_bot_that_cannot_be_loaded_stops_the_arena_before_it_begins():
    assert refusal("arena", "easy", BEST, "minewise:\x1b[2J").startswith(
        r"minewise: Cannot load the bot minewise:\x1b[2J. Write module:function"
    )


@pytest.mark.parametrize(
    ("jobs", "stop", "code"),
    [(1, signal.SIGINT, 130), (2, signal.SIGINT, 130), (1, signal.SIGKILL, -9)],
)
def test_no_process_is_left_behind(tmp_path, jobs, stop, code):
    with minewise("arena", "expert", sample("hanging"), "--jobs", jobs, cwd=tmp_path) as process:
        hung_processes(tmp_path, jobs)
        os.killpg(process.pid, stop)
        # The pipes close only when the last process that holds them has gone.
        assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == code
    until(lambda: not any(map(is_running, hung_processes(tmp_path))))
