"""The time of a review at the server, from the request's bytes to the answer's, and how it grows.

    python -m benchmarks.review_speed

The games are seeded. They are played by proof with flags, chords and a few slips, and to the end,
since a game lost early is little work. Exits 1 if a target is missed.
"""

import random
import statistics
import sys
import time

import msgspec

from benchmarks.targets import report_targets
from minewise.api.reviews import SentReplay, answer_review
from minewise.rules import STANDARD, Layout, Move, MoveKind, Replay, Size
from tests.coach.review.players import played

GAMES = 200
MOST_EXPERT_MS = 300
MOST_GROWTH = 2
"""How many times more a move may cost in the largest game than in one a tenth as long."""


def body_of(replay):
    return msgspec.json.encode(SentReplay.of(replay))


def expert_request(seed=0):
    """The body of a POST to /api/review for a whole Expert game."""
    return body_of(played(STANDARD["expert"], seed, slips=0.02, charmed=True))


def measure(body):
    """CPU milliseconds, and the answer's bytes."""
    began = time.process_time()
    answer = msgspec.json.encode(answer_review(msgspec.json.decode(body, type=SentReplay)))
    return 1000 * (time.process_time() - began), len(answer)


def whole_game(side):
    return played(Size(side, side, side * side * 18 // 100), side, charmed=True)


def flag_storm(moves):
    layout = Layout.seeded(Size(100, 100, 1800), "storm", (0, 0))
    flags = (Move(at, MoveKind.FLAG, layout.size.cell(at % 10_000)) for at in range(1, moves))
    return Replay(layout, (Move(0, MoveKind.REVEAL, (0, 0)), *flags))


def cheat(side):
    """Every safe cell in a random order: the hardest positions, and a guess at nearly each move."""
    layout = Layout.seeded(Size(side, side, side * side // 4), "cheat", (0, 0))
    safe = sorted(set(map(layout.size.cell, range(side * side))) - layout.mines)
    random.Random(1).shuffle(safe)
    return Replay(layout, tuple(Move(at, MoveKind.REVEAL, cell) for at, cell in enumerate(safe)))


def report(name, replay):
    """Prints a row, and returns the cost of a move."""
    body = body_of(replay)
    ms, length = measure(body)
    ms = ms if ms > 1000 else min(ms, measure(body)[0], measure(body)[0])
    moves = len(replay.moves)
    print(f"{name:24}{moves:8,}{ms:9.0f} ms{1000 * ms / moves:8.0f} µs{length / 1000:8.0f} KB")
    return ms / moves


def main():
    times, lengths = zip(*(measure(expert_request(seed)) for seed in range(GAMES)), strict=True)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"Expert, {GAMES} games: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms, "
        f"slowest {max(times):.0f} ms; median answer {statistics.median(lengths) / 1000:.1f} KB\n"
    )
    print(f"{'':24}{'moves':>8}{'time':>12}{'a move':>11}{'answer':>11}")
    games = [report(f"{side}x{side}, played out", whole_game(side)) for side in (32, 56, 100)]
    flags = [report("100x100, only flags", flag_storm(moves)) for moves in (10_000, 100_000)]
    for side in (32, 100):
        report(f"{side}x{side}, opened at random", cheat(side))
    growth = max(costs[-1] / costs[0] for costs in (games, flags))
    verdicts = {
        f"Expert p95 within {MOST_EXPERT_MS} ms": p95 <= MOST_EXPERT_MS,
        f"A move costs {growth:.1f} times as much at ten times the moves": growth <= MOST_GROWTH,
    }
    print()
    return report_targets(verdicts)


if __name__ == "__main__":
    sys.exit(main())
