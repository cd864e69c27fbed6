"""The time for an Expert hint through HTTP, beside ms-toollib's odds for the same positions.

    python -m benchmarks.hint_speed

The positions are all those of seeded games played by following the hints, every second game with
no flags, where the coach has the most to explain. The peer gives no reasons and is called in this
process, so it does less. Times are by the wall clock. Exits 1 if the target is missed.
"""

import http.client
import json
import statistics
import sys
import time

import ms_toollib
import msgspec

from benchmarks.odds_speed import peer_board
from minewise import Game, Size
from minewise.api.hints import Question
from minewise.api.wire import SentPosition
from tests.serving import serving

GAMES = 20
TARGET_P95_MS = 20
EXPERT = Size.parse("expert")


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return result, 1000 * (time.perf_counter() - began)


def request(connection, path, body=None):
    connection.request("POST" if body else "GET", path, body)
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        sys.exit(f"The server refused: {answer.decode()}")
    return json.loads(answer)


def play(connection, number):
    """For each position: the lesson, and the times of the hint, the peer and an empty request."""
    game, last = Game(EXPERT, f"hints {number}"), EXPERT.index((3, 3))
    game.reveal(*EXPERT.cell(last))
    while game.status == "playing":
        body = msgspec.json.encode(Question(SentPosition.of(game.position), last))
        hint, ours = timed(request, connection, "/api/hint", body)
        _, peer = timed(ms_toollib.cal_probability_onboard, peer_board(game.position), EXPERT.mines)
        yield hint["lesson"], ours, peer, timed(request, connection, "/healthz")[1]
        marks = [telling["marks"] for telling in hint["tellings"]]
        for mine in {mine for each in marks for mine in each.get("mine", ()) if number % 2}:
            game.flag(*EXPERT.cell(mine))
        for last in marks[-1].get("safe") or marks[-1]["guess"]:
            game.reveal(*EXPERT.cell(last))


def report(name, times):
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name:36}{len(times):10}{statistics.median(times):9.1f}{p95:9.1f}{max(times):9.1f}")
    return p95


def main():
    with serving() as server:
        connection = http.client.HTTPConnection("localhost", server.port)
        # The first request starts the server's worker, and the peer's first call is slow too.
        next(play(connection, -1))
        rows = [row for number in range(GAMES) for row in play(connection, number)]
    _, ours, peer, empty = zip(*rows, strict=True)
    print(f"{'milliseconds':36}{'positions':>10}{'median':>9}{'p95':>9}{'most':>9}")
    p95 = report("Minewise, a hint through HTTP", ours)
    report("  where one number is not enough", [row[1] for row in rows if row[0] != "satisfied"])
    report("  an empty request", empty)
    report("ms-toollib, odds alone, in process", peer)
    print(f"Target: p95 within {TARGET_P95_MS} ms, {'met' if p95 <= TARGET_P95_MS else 'MISSED'}")
    return int(p95 > TARGET_P95_MS)


if __name__ == "__main__":
    sys.exit(main())
