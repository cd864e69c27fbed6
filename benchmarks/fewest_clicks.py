"""The fewest clicks found for Expert fields, and the time taken, beside ms-toollib's ZiNi.

    python -m benchmarks.fewest_clicks

The fields are random, on seeds that were not used for tuning. Times are mean CPU time a field, and
the three take turns on each field. Minewise's includes putting the moves in order; the peer gives
only a count. Each of Minewise's answers is played to a win. Then come the largest fields, from
sparse to dense. Exits 1 if a target is missed.
"""

import statistics
import sys
import time

import ms_toollib

from minewise import Game, Layout, Size, fewest_clicks
from minewise.rules import EXPLODED

FIELDS = 300
MOST_OF_ZINI = 0.975
MOST_TIMES_RZINI = 3


def timed(function, argument):
    began = time.process_time()
    answer = function(argument)
    return answer, 1000 * (time.process_time() - began)


def by_minewise(layout):
    moves, ms = timed(fewest_clicks, layout)
    game = Game.from_layout(layout)
    for move in moves:
        game.play(*move)
    if game.status != "won":
        sys.exit(f"The moves do not win the layout {sorted(layout.mines)}.")
    return len(moves), ms


def by_peer(function, layout):
    faces, width = [-1 if face == EXPLODED else face for face in layout.faces], layout.size.width
    return timed(function, [faces[at : at + width] for at in range(0, len(faces), width)])


def report(name, results):
    clicks, ms = map(statistics.fmean, zip(*results, strict=True))
    print(f"{name:12}{clicks:8.2f} clicks{ms:8.1f} ms")
    return clicks, ms


def main():
    size = Size.parse("expert")
    layouts = [Layout.seeded(size, f"benchmark/{number}", (3, 3)) for number in range(FIELDS)]
    peers = ms_toollib.cal_zini, ms_toollib.cal_rzini
    rows = [(by_minewise(each), *(by_peer(peer, each) for peer in peers)) for each in layouts]
    print(f"{FIELDS} Expert fields, 3BV {statistics.fmean(each.bbbv for each in layouts):.1f}")
    names = "Minewise", "cal_zini", "cal_rzini"
    (clicks, ms), (zini, _), (rzini, rzini_ms) = map(report, names, zip(*rows, strict=True))
    beaten = sum(min(greedy[0], best[0]) < ours[0] for ours, greedy, best in rows)
    print(f"Fields on which the peer found fewer: {beaten}")
    met = clicks <= MOST_OF_ZINI * zini and clicks < rzini and ms <= MOST_TIMES_RZINI * rzini_ms
    verdict = "met" if met else "MISSED"
    print(f"{clicks / zini:.1%} of cal_zini, in {ms / rzini_ms:.1f}x cal_rzini's time: {verdict}\n")
    for mines in (500, 1000, 2000, 4000):
        large = Size(100, 100, mines)
        report(str(large), [by_minewise(Layout.seeded(large, "benchmark", (3, 3)))])
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
