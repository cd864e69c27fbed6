"""The time to read and review a replay file, beside ms-toollib alone, and how it grows.

    python -m benchmarks.replay_speed [FILE...]

The games are seeded, with a pointer that moves every 8 ms as in a recording. Files of your own are
measured too. Times are CPU time, the child process included, and the best of three runs. Exits 1 if
a target is missed.
"""

import gc
import resource
import sys
import time
import timeit
import tracemalloc
from pathlib import Path

import ms_toollib

from benchmarks.targets import report_targets
from minewise.coach.review import review
from minewise.formats import read
from minewise.rules import STANDARD, Move, MoveKind, Replay, Size
from tests.coach.review.players import played
from tests.formats.makers import BINARY, clicks, rawvf

MOST_EXPERT_MS = 1000
MOST_GROWTH = 12
"""At ten times the moves."""
MAKERS = BINARY | {"RAWVF": rawvf}
EXPERT_MS, POINTER_MS = 80_000, 8


def ours(data):
    review(read(data).value)


def peer(data, kind):
    """It counts clicks and 3BV, and judges no move."""
    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()
    video.analyse()


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def cpu_ms(work, *arguments):
    runs = timeit.repeat(lambda: work(*arguments), "gc.enable()", cpu_seconds, repeat=3, number=1)
    return 1000 * min(runs)


def peak_megabytes(data):
    """What this process allocates. The child has a limit of its own."""
    gc.collect()  # This empties the free lists, whose objects would not be counted.
    tracemalloc.start()
    ours(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def recorded(replay):
    """The game's events, squeezed into a speed player's time, with the pointer's path."""
    scale = EXPERT_MS / replay.moves[-1].time_ms
    events = [(int(ms * scale) // 10 * 10, *rest) for ms, *rest in clicks(replay.moves)]
    path = [(ms, "mv", ms % 479, ms % 251) for ms in range(POINTER_MS, EXPERT_MS, POINTER_MS)]
    return sorted(events + path, key=lambda event: event[0])


def fidgeting(replay, moves):
    """The same game with a flag planted and lifted before its last move, up to so many moves."""
    *earlier, last = replay.moves
    flag = Move(last.time_ms, MoveKind.FLAG, last.cell if last.kind == "reveal" else (0, 0))
    extra = [flag] * ((moves - len(replay.moves)) // 2 * 2)
    return Replay(replay.layout, (*earlier, *extra, last))


def report(name, data, with_peer=True):
    """Prints a row, and returns our milliseconds and megabytes."""
    reading = read(data)
    kind, ms, megabytes = reading.format.split()[0], cpu_ms(ours, data), peak_megabytes(data)
    alone = f"{cpu_ms(peer, data, kind):9.0f} ms" if with_peer and kind in BINARY else ""
    sizes = f"{len(reading.value.moves):8,}{len(data) / 1000:8.0f} KB"
    print(f"{name:32}{sizes}{ms:8.0f} ms{megabytes:7.1f} MB{alone}")
    return ms, megabytes


def growth(name, games):
    """The worse of time and memory, over the two ways to be read: here, and through the child."""
    ratios = []
    for kind in ("EVF", "RAWVF"):
        files = (MAKERS[kind](game.layout, clicks(game.moves)) for game in games)
        # Not beside ms-toollib, whose analysis keeps a copy of the field for each move.
        short, long = (report(f"{name}, {kind}", file, with_peer=False) for file in files)
        tenfold = 10 * len(games[0].moves) / len(games[1].moves)
        ratios += [tenfold * more / less for less, more in zip(short, long, strict=True)]
    return max(ratios)


def quickened(replay):
    """EVF has no room for the hours that a person takes over 100x100."""
    moves = (Move(10 * at, move.kind, move.cell) for at, move in enumerate(replay.moves))
    return Replay(replay.layout, tuple(moves))


def main():
    print(f"{'':32}{'moves':>8}{'file':>11}{'time':>11}{'memory':>10}{'ms-toollib':>12}")
    expert = played(STANDARD["expert"], 0, slips=0.02, charmed=True)
    files = {
        f"Expert, {kind}": make(expert.layout, recorded(expert)) for kind, make in MAKERS.items()
    }
    slowest = max(report(name, data)[0] for name, data in files.items())
    for path in map(Path, sys.argv[1:]):
        report(path.name[:31], path.read_bytes())
    sizes = (Size(side, side, side * side * 18 // 100) for side in (32, 100))
    most = max(
        growth("Expert, many flags", [fidgeting(expert, moves) for moves in (10_000, 100_000)]),
        growth("32x32, 100x100", [quickened(played(size, 1, charmed=True)) for size in sizes]),
    )
    verdicts = {
        f"Expert within {MOST_EXPERT_MS:,} ms": slowest <= MOST_EXPERT_MS,
        f"At ten times the moves, time and memory grow {most:.1f}-fold": most <= MOST_GROWTH,
    }
    print()
    return report_targets(verdicts)


if __name__ == "__main__":
    sys.exit(main())
