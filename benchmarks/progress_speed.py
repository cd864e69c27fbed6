"""The time and memory of `minewise progress` on a folder of whole Expert games.

    python -m benchmarks.progress_speed                   1,000 EVF files of simulated games
    python -m benchmarks.progress_speed --file game.avf   1,000 copies of one real replay

A real replay also holds every move of the mouse, which takes longer to unpack. Memory is the
largest of any one process, for a fifth of the games and then for all. Wall time depends on the
machine's load, so the target is also given as CPU time. Exits 1 if one is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.targets import report_targets
from minewise.formats import evf
from minewise.rules import Ending
from tests.serving import MINEWISE
from tests.training.simulated import Player, play

SECONDS_A_GAME, CORES, MOST_GROWTH = 0.03, 2, 1.2
DIFFERENT_GAMES = 10


def won_games():
    replays = (play(Player(flags=bool(seed % 2)), seed).timed(seed) for seed in count())
    won = (replay for replay in replays if list(replay.turns())[-1].ending == Ending.WIN)
    return list(map(evf.write, islice(won, DIFFERENT_GAMES)))


def measure(files, suffix, games):
    """Wall seconds, CPU seconds, and megabytes."""
    with TemporaryDirectory() as folder:
        for number in range(games):
            Path(folder, f"{number}{suffix}").write_bytes(files[number % len(files)])
        began = time.monotonic()
        command = [*MINEWISE, "progress", folder, "--json", "--jobs", str(CORES)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            # A copy counts once, but is known for one only after it has been reviewed in full.
            found = json.load(process.stdout)
            assert (found["games"], found["skipped"]) == (min(games, len(files)), [])
            *_, usage = os.wait4(process.pid, 0)
    return time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--file", type=Path)
    options = parser.parse_args()
    files = [options.file.read_bytes()] if options.file else won_games()
    suffix, sizes = options.file.suffix if options.file else ".evf", []
    for games in (options.games // 5, options.games):
        wall, cpu, megabytes = measure(files, suffix, games)
        sizes.append(megabytes)
        print(f"{games:6,} games: {wall:.1f} s, {cpu:.1f} s of CPU time, {megabytes:.0f} MB")
    print(f"Load: {os.getloadavg()[0]:.1f}")
    most = SECONDS_A_GAME * options.games
    verdicts = {
        f"Within {most:.0f} s": wall <= most,
        f"Within {most * CORES:.0f} s of CPU time": cpu <= most * CORES,
        "Level memory": sizes[1] <= MOST_GROWTH * sizes[0],
    }
    return report_targets(verdicts)


if __name__ == "__main__":
    sys.exit(main())
