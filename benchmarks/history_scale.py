"""What 50,000 stored games cost a player, beside a device that has none.

    python -m benchmarks.history_scale

Both devices are Chromium profiles on the disk, measured in turns. The games go in through the
backup importer, each with a replay. Exits 1 if a target is missed.
"""

import json
import os
import random
import statistics
import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.move_cost import EXPERT, FIRST, WINDOW, play, sound_moves, trace
from minewise.rules import Game, MoveKind
from tests.browser.launch import open_profile
from tests.browser.player import Player
from tests.browser.progress import games, stored
from tests.serving import serving

GAMES = 50_000
LOADS = 21
MOVES = 20
MOST_RATIO = 1.1
MOST_STATS_MS = 1000

# The frame after the element appears is the first in which the player sees it.
NOTE_TIMES = """
window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("[role=gridcell], #achievements li")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));
window.longestTask = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: "longtask" });
"""


def years_of_games():
    draw = random.Random(1)
    record = json.loads(stored.sample("replay-1.json"))["game"]
    results = [
        stored.result(
            number,
            id=f"{draw.getrandbits(64):016x}",
            seed=f"{draw.getrandbits(40):010x}",
            field=draw.choice(["beginner", "intermediate", "expert", "medium", "hard"]),
            outcome=draw.choice(["won", "won", "lost", "abandoned"]),
            ended=1_600_000_000_000 + number * 3_000_000,
            timeMs=draw.randrange(5000, 300_000),
        )
        for number in range(GAMES)
    ]
    return stored.backup(results, [record | {"id": result["id"]} for result in results])


def drawn_ms(player, path):
    player.page.goto("about:blank")
    player.page.goto(path)
    drawn = player.page.evaluate("drawn")
    if path == "/daily":
        player.page.locator("#calendar td").first.wait_for()
    return drawn


def move_ms(player, seed):
    game = Game(EXPERT, seed)
    moves = [play(game, MoveKind.REVEAL, FIRST), *islice(sound_moves(game), MOVES)]
    player.visit(field="expert", seed=seed)
    costs = trace(player.page.context.browser, player.page, moves, 1)
    return statistics.median(shown for shown, _ in costs)


def stall_after_a_win_ms(player, seed):
    game = games.visit_and_begin(player, "beginner", seed)
    player.page.evaluate("longestTask = 0")
    games.clear(player, game)
    games.earned(player)
    player.wait()
    return player.page.evaluate("longestTask")


def in_turns(players, measure, cases):
    rounds = [[measure(player, case) for player in players] for case in cases]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def open_device(playwright, profile, url):
    return open_profile(playwright.chromium, profile, base_url=url, viewport=WINDOW)


def fill(context, file):
    file.write_text(years_of_games())
    page = context.pages[0]
    page.goto("/stats")
    page.get_by_text("No games yet").wait_for()
    page.get_by_label("Backup file").set_input_files(file)
    page.get_by_text(f"Imported {GAMES} new games").wait_for(timeout=180_000)


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(serving()).url
        playwright = stack.enter_context(sync_playwright())
        with open_device(playwright, folder / "full", url) as context:
            fill(context, folder / "backup.json")
        players = []
        for name in ("none", "full"):
            context = stack.enter_context(open_device(playwright, folder / name, url))
            context.add_init_script(NOTE_TIMES)
            players.append(Player(context.pages[0], real_time=True))
            players[-1].visit()
            players[-1].page.wait_for_function("() => navigator.serviceWorker.controller")
        ratios = {
            "/ playable": in_turns(players, drawn_ms, ["/"] * LOADS),
            "/daily playable": in_turns(players, drawn_ms, ["/daily"] * LOADS),
        }
        stats = in_turns(players, drawn_ms, ["/stats"] * 5)
        ratios["a move"] = in_turns(players, move_ms, "ab")
        stall = in_turns(players, stall_after_a_win_ms, "cde")

    verdicts = {name: full <= none * MOST_RATIO for name, (none, full) in ratios.items()}
    verdicts["/stats drawn"] = stats[1] <= MOST_STATS_MS
    print(f"{'Medians':20}{'no games':>11}{GAMES:>11,}{'ratio':>7}")
    for name, (none, full) in (ratios | {"/stats drawn": stats}).items():
        verdict = "met" if verdicts[name] else "MISSED"
        print(f"{name:20}{none:8.1f} ms{full:8.1f} ms{full / none:7.2f}  {verdict}")
    print(f"{'stall after a win':20}{stall[0]:8.1f} ms{stall[1]:8.1f} ms  (under 50 ms reads 0)")
    print(f"Targets: ratios up to {MOST_RATIO}, /stats within {MOST_STATS_MS} ms.")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    return int(not all(verdicts.values()))


if __name__ == "__main__":
    sys.exit(main())
