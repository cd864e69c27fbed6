"""How often the solver wins Expert, and its CPU time a game, beside a plain player.

    python -m benchmarks.win_rate [GAMES]

Plays 100,000 games from each start unless told otherwise, on every core, which takes about fifteen
minutes on two. The plain player opens the cell that ms-toollib's odds call safest; being slow, it
plays only the first fortieth of the games. The targets are the best published rates, by
JSMinesweeper's author. These seeds are for measuring only: tune on others. Exits 1 if a target is
missed.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import ms_toollib

from benchmarks.odds_speed import peer_board, warm_up
from benchmarks.targets import report_targets
from minewise import Size
from minewise.rules import Status
from minewise.solver.selfplay import Start, begun_game, win_interval, wins_game

EXPERT = Size.parse("expert")
GAMES = 100_000
GAMES_FOR_EACH_OF_THE_PEERS = 40
TARGET_RATES = {Start.CLASSIC: 0.41, Start.MODERN: 0.543}
TARGET_MS = 25


def peer_wins_game(size, seed, start):
    game = begun_game(size, seed, start)
    while not game.is_over:
        position = game.position
        chances, _ = ms_toollib.cal_probability_onboard(peer_board(position), size.mines)
        covered = filter(position.is_covered, map(size.cell, range(size.area)))
        risks = {(row, column): chances[row][column] for row, column in covered}
        safe = [cell for cell, risk in risks.items() if risk == 0]
        for cell in safe or [min(risks, key=risks.get)]:
            game.reveal(*cell)
    return game.status == Status.WON


def timed_game(player, start, number):
    """Whether the game was won, and its CPU seconds."""
    began = time.process_time()
    won = player(EXPERT, f"win-rate/{number}", start)
    return won, time.process_time() - began


def report(name, player, start, games):
    """Print one row, and return the top of its interval and its milliseconds a game."""
    with ProcessPoolExecutor(initializer=warm_up) as pool:
        played = list(pool.map(partial(timed_game, player, start), range(games), chunksize=50))
    wins = sum(won for won, _ in played)
    ms = 1000 * sum(seconds for _, seconds in played) / games
    low, high = win_interval(wins, games)
    print(f"{name:14}{games:7}{wins:7}{wins / games:8.2%}{low:9.2%} to {high:.2%}{ms:8.1f} ms")
    return high, ms


def main(games=GAMES):
    exit_code = 0
    for start, target in TARGET_RATES.items():
        print(f"{start:14}{'games':>7}{'wins':>7}{'rate':>8}{'95% interval':>19}{'a game':>11}")
        high, ms = report("Minewise", wins_game, start, games)
        report("plain player", peer_wins_game, start, max(games // GAMES_FOR_EACH_OF_THE_PEERS, 1))
        verdicts = {
            f"the interval reaches {target:.1%}": high >= target,
            f"a game within {TARGET_MS} ms": ms <= TARGET_MS,
        }
        exit_code |= report_targets(verdicts)
        print()
    return exit_code


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
