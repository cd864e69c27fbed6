"""How the time and memory of exact odds grow from Expert to 100x100/2000, beside ms-toollib's.

    python -m benchmarks.odds_growth

A position is a game in which half the safe cells are open, played by opening what is certain and
guessing luckily. Each is solved once in a new process, so setting up for its size counts. Memory is
the growth of that process's peak resident size, on Linux. Exits 1 if a position gets only
estimates, or takes more than the budget.

Then come positions made to be too much work, with numbers on every second row and column of
100x100/3333, in bands of a given height. They may get estimates, but must keep to the budget.
"""

import multiprocessing
import random
import re
import statistics
import sys
from functools import partial
from pathlib import Path

import ms_toollib

from benchmarks.odds_speed import peer_board, timed, warm_up
from minewise import Game, Position, Size, solve
from minewise.rules import COVERED, EXPLODED, Layout

SIZES = [Size(30, 16, 99), Size(50, 50, 500), Size(70, 70, 980), Size(100, 100, 2000)]
POSITIONS = 9
BANDS = [10, 12, 14, 16, 100]
BUDGET_MS, BUDGET_MB = 2000, 300


def half_played(size, seed):
    game, luck = Game(size, seed), random.Random(seed)
    opened = len(game.reveal(size.height // 2, size.width // 2).opened)
    clear = sorted(set(map(size.cell, range(size.area))) - game.layout.mines)
    while True:
        for cell in sorted(solve(game.position).safe) or [luck.choice(clear)]:
            opened += len(game.reveal(*cell).opened)
            if 2 * opened >= len(clear):
                return game.position


def banded(height):
    size = Size(100, 100, 3333)
    cells = bytearray([COVERED]) * size.area
    for index, face in enumerate(Layout.seeded(size, "bands", (0, 0)).faces):
        row, column = size.cell(index)
        if face != EXPLODED and row % 2 and column % 2 and row % (height + 2) < height:
            cells[index] = face
    return Position(size, bytes(cells))


def peak_mb():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def cost(work):
    before = peak_mb()
    result, ms = timed(work)
    return result, ms, peak_mb() - before


def by_minewise(position):
    odds, ms, mb = cost(partial(solve, position))
    return None if odds.estimated else (ms, mb)


def at_the_limit(position):
    odds, ms, mb = cost(partial(solve, position))
    return len(odds.estimated), ms, mb


def by_peer(position):
    board = peer_board(position)
    try:
        return cost(partial(ms_toollib.cal_probability_onboard, board, position.size.mines))[1:]
    except RuntimeError:
        return None


def in_new_process(solver, position):
    """The solver's answer, or None if none came in twice the budget."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        pool.apply(warm_up)
        try:
            return pool.apply_async(solver, [position]).get(2 * BUDGET_MS / 1000)
        except multiprocessing.TimeoutError:
            return None


def report(name, solver, positions):
    """Print one row, and return whether every position was solved within the budget."""
    costs = [found for position in positions if (found := in_new_process(solver, position))]
    row = f"{positions[0].size!s:14}{name:12}{f'{len(costs)} of {len(positions)}':>8}"
    if not costs:
        print(row)
        return False
    times, memory = zip(*costs, strict=True)
    print(f"{row}{statistics.median(times):9.2f} ms{max(times):9.2f} ms{max(memory):9.1f} MB")
    return len(costs) == len(positions) and max(times) <= BUDGET_MS and max(memory) <= BUDGET_MB


def report_limit(height):
    """Print one row, and return whether the work stopped within the budget."""
    found = in_new_process(at_the_limit, banded(height))
    if found is None:
        print(f"{f'bands of {height}':24}no answer")
        return False
    estimated, ms, mb = found
    print(f"{f'bands of {height}':24}{estimated:10}{ms:21.0f} ms{mb:9.1f} MB")
    return ms <= BUDGET_MS and mb <= BUDGET_MB


def main():
    print(f"{'':26}{'solved':>8}{'median':>12}{'slowest':>12}{'most memory':>12}")
    met = True
    for size in SIZES:
        positions = [half_played(size, f"growth/{number}") for number in range(POSITIONS)]
        met &= report("Minewise", by_minewise, positions)
        report("ms-toollib", by_peer, positions)
    print(f"exact within {BUDGET_MS} ms and {BUDGET_MB} MB: {'met' if met else 'MISSED'}")

    print(f"\n{'':24}{'estimated':>10}{'time':>24}{'memory':>12}")
    kept = all(list(map(report_limit, BANDS)))
    print(f"stopped within the budget: {'met' if kept else 'MISSED'}")
    return int(not (met and kept))


if __name__ == "__main__":
    sys.exit(main())
