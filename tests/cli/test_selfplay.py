import contextlib
import json
import os
import pty
import re
import signal
import subprocess

import pytest

from minewise.solver.selfplay import win_interval
from tests.cli.commands import json_lines, output_of, refusal
from tests.serving import MINEWISE

GAMES = ("selfplay", "8x6/12", "--games", "101", "--seed", "winter")


def test_a_seed_plays_the_same_games_on_any_number_of_cores():
    (alone,) = json_lines(*GAMES, "--jobs", 1)
    shared = json.loads(subprocess.check_output([*MINEWISE, *GAMES, "--jobs", "2", "--json"]))
    assert min(alone.pop("cpu_ms_per_game"), shared.pop("cpu_ms_per_game")) > 0
    wins = alone["wins"]
    assert 0 < wins < 101
    assert alone == shared == {"games": 101, "wins": wins, "interval": [*win_interval(wins, 101)]}


def test_the_classic_start_is_the_harder():
    classic, modern = (
        json_lines(*GAMES, "--jobs", 1, "--start", start)[0] for start in ("classic", "modern")
    )
    assert classic["wins"] < modern["wins"]


def test_the_result_is_said_with_its_interval():
    output = output_of("selfplay", "5x5/24", "--games", 10, "--jobs", 1)
    assert re.fullmatch(
        r"Won 10 of 10: 100.0% \(95% interval 72.2% to 100.0%\)\n[\d.]+ ms of CPU time a game\n",
        output,
    )


def test_a_terminal_sees_progress_and_ctrl_c_ends_every_process_quietly():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*MINEWISE, "selfplay", "easy", "--games", "1000000000", "--jobs", "2"],
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"Playing.* [1-9]\d*/1000000000", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # The terminal closes only when the last process that holds it has gone.
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 130
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("huge", "'huge' is not a size."),
        ("easy --games 0", "--games"),
        ("easy --jobs 0", "--jobs"),
        ("easy --start middle", "'classic', 'modern'"),
    ],
)
def test_a_bad_request_gets_one_message(arguments, message):
    assert message in refusal("selfplay", *arguments.split())
