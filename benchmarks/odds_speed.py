"""The time to work out exact odds, beside ms-toollib's on the same positions.

    python -m benchmarks.odds_speed

Each position in tests/solver/positions.jsonl is solved once by each side, in turn, from that side's
own form of it to Python values. Setting up an engine for a new size counts against Minewise. A
group meets its target if both the median and the mean do. Exits 1 if a target is missed.
"""

import json
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import ms_toollib

from minewise import Position, solve

POSITIONS = Path(__file__).parent.parent / "tests/solver/positions.jsonl"
EXPERT_TARGET, OTHER_TARGET = 5, 3
PEER_COVERED = 10


def peer_board(position):
    cells = [state if state <= 8 else PEER_COVERED for state in position.cells]
    width = position.size.width
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def timed(work, *arguments):
    """The result, and the CPU time in milliseconds."""
    began = time.process_time()
    result = work(*arguments)
    return result, 1000 * (time.process_time() - began)


def agree(ours, theirs):
    return all(
        chance is None or abs(chance - other) < 1e-9
        for row, other_row in zip(ours, theirs, strict=True)
        for chance, other in zip(row, other_row, strict=True)
    )


def measure(position):
    board = peer_board(position)
    odds, ours = timed(solve, position)
    (chances, _), theirs = timed(ms_toollib.cal_probability_onboard, board, position.size.mines)
    if odds.estimated or not agree(odds.probabilities, chances):
        sys.exit(f"The two disagree, so the figures would mean nothing:\n{position.to_text()}")
    return ours, theirs


def warm_up():
    """ms-toollib's first call takes about 100 ms, which is no part of solving."""
    measure(Position.from_text("5x5x2\nHHHH1\nHHHHH\nHHHHH\nHHHHH\n1HHHH"))


def main():
    warm_up()
    groups = defaultdict(list)
    for record in map(json.loads, POSITIONS.read_text().splitlines()):
        groups[record["group"]].append(measure(Position.from_text(record["position"])))

    print(f"{'':21}{'Minewise':>11}{'ms-toollib':>14}{'ratio':>8}")
    missed = False
    for group, times in groups.items():
        target = EXPERT_TARGET if group == "expert" else OTHER_TARGET
        for average in (statistics.median, statistics.mean):
            ours, theirs = map(average, zip(*times, strict=True))
            met = theirs >= target * ours
            print(
                f"{group:14}{average.__name__:7}{ours:8.3f} ms{theirs:11.3f} ms{theirs / ours:8.1f}"
                f"  {target}x {'met' if met else 'MISSED'}"
            )
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
