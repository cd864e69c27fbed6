"""How often a simulated player's one weakness is named first after 20 Expert games.

    python -m benchmarks.weaknesses                about ten minutes of CPU time
    python -m benchmarks.weaknesses --pool 100     rougher, in a third of that

Each row's player plays a pool of seeded games, and a run is 20 of them drawn at random. The players
are those of tests/training/simulated.py. "Met" is the mean number of moves and mistakes in a run
that were put down to the planted topic. A wrong player misreads the idea every other time.
The ideas in RARE come up too seldom in 20 games, so their rows have no target.
Exits 1 if a target is missed.
"""

import argparse
import random
import sys
from functools import cache
from statistics import fmean

from minewise.training.ranking import rank
from minewise.training.summary import UNUSED_FLAGS, summarise
from minewise.training.totals import Totals
from tests.training.simulated import Player, play

GAMES, RUNS, TARGET = 20, 1000, 0.95
COMMON = ("1-1", "1-2", "1-2-1", "pair")
RARE = ("1-2-2-1", "chain", "mine-count")
# Everyone takes a little longer over a harder idea.
GRADED = {"1-1": 80, "1-2": 120, "1-2-1": 120, "1-2-2-1": 150, "pair": 200, "chain": 600}


@cache
def pool_of(player, games):
    return [play(player, seed) for seed in range(games)]


def cases(flags):
    """Name, player, extra time by idea, and the topic that should come first."""
    sound = Player(flags)
    yield "no weakness", sound, {}, None
    for idea in (*COMMON, "guessing", *RARE):
        yield f"2 s slow on {idea}", sound, {idea: 2000}, idea
    yield "1 s slow on 1-2", sound, {"1-2": 1000}, "1-2"
    yield "2 s on 1-2, a little on all", sound, GRADED | {"1-2": 2000}, "1-2"
    for idea in COMMON:
        yield f"wrong on {idea}", Player(flags, wrong_on=idea), {}, idea
    yield "wrong on 1-2, 1 time in 4", Player(flags, "1-2", error_rate=0.25), {}, "1-2"
    yield "flags every mine", Player(flags, flags_all=True), {}, UNUSED_FLAGS


def measure(player, extra_ms, topic, games):
    played = enumerate(pool_of(player, games))
    summaries = [summarise(game.timed(seed, extra_ms)) for seed, game in played]
    draw, right, met = random.Random(0), [], []
    for _ in range(RUNS):
        totals = Totals(draw.sample(summaries, GAMES))
        right.append(next((each.topic for each in rank(totals) if each.is_named), None) == topic)
        met.append(totals.topics[topic].moves + totals.topics[topic].mistakes)
    return fmean(right), fmean(met)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pool", type=int, default=300)
    games, missed = parser.parse_args().pool, False
    for flags in (False, True):
        print(f"{'Flags and chords' if flags else 'No chords':30}{'right':>8}{'met':>6}")
        for name, player, extra_ms, topic in cases(flags):
            right, met = measure(player, extra_ms, topic, games)
            is_short = right < TARGET and topic not in RARE
            missed |= is_short
            print(f"  {name:28}{right:8.1%}{met:6.0f}{'  MISSED' * is_short}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
