"""How fast each level of the computer clears a field, and how often it beats the level below.

Run from the repository's root: python -m benchmarks.computer [RACES]
"""

import statistics
import sys
from itertools import pairwise
from random import Random

from minewise.race import Opponent, Rules, Timing
from minewise.race.computer import script
from minewise.race.deal import starting_field
from minewise.race.log import LIVES, Action
from minewise.race.seat import Seat, Side

TIMING = Timing()
MEDIAN_SECONDS = {Opponent.EASY: 150, Opponent.MEDIUM: 75, Opponent.HARD: 35}


def alone(level, layout, start, chance):
    """The side at the end of its game, or of the time, and when that was."""
    seat = Seat(Side(layout, start, LIVES), TIMING.freeze)
    for time_ms, cell in script(level, layout, start, TIMING, chance, Rules()):
        if time_ms >= TIMING.limit:
            return seat.side, TIMING.limit
        seat.play(time_ms, Action.REVEAL, cell)
    return seat.side, time_ms


def beats(mine, theirs):
    """The first to clear the field or to run out of lives decides; failing that, the count."""
    (seat, ended), (rival, rival_ended) = mine, theirs
    if ended == rival_ended:
        return seat.opened > rival.opened
    return seat.lives > 0 if ended < rival_ended else rival.lives == 0


def main(races=2000):
    chance = Random("not the seed that set the pace")
    fields = [starting_field(chance) for _ in range(races)]
    games = {level: [alone(level, *field, chance) for field in fields] for level in MEDIAN_SECONDS}
    for level, wanted in MEDIAN_SECONDS.items():
        times = [ended / 1000 for seat, ended in games[level] if not seat.field.safe_left]
        tenth, *_, ninth = statistics.quantiles(times, n=10)
        print(
            f"{level:7} median {statistics.median(times):5.1f} s (wanted about {wanted}), "
            f"10% to 90%: {tenth:.0f} to {ninth:.0f} s, clears {len(times) / races:.0%}"
        )
    for lower, higher in pairwise(games):
        wins = sum(map(beats, games[higher], games[lower]))
        print(f"{higher} beats {lower} in {wins / races:.1%} of {races} races (wanted 80%)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
