"""Training: how a simulated player's rating settles, and how fast `/train` is with years of use.

    python -m benchmarks.training

The device is a Chromium profile on the disk, filled through the backup importer. Exits 1 if a
target is missed.
"""

import json
import os
import random
import sys
import time
from contextlib import ExitStack
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.history_scale import GAMES, open_device, years_of_games
from minewise import Size, api
from minewise.api.wire import SentPosition
from minewise.rules import Draws
from minewise.training.cards.making import cards_of
from minewise.training.puzzles.maker import positions_for, puzzle_near
from minewise.training.puzzles.rating import Rating
from tests.browser.player import Player
from tests.browser.train.trainee import answer
from tests.coach.review.players import played
from tests.serving import serving

SKILLS, RUNS, SETTLING, LATER = (900, 1300, 1700, 2100), 100, 30, 70
CARDS, PUZZLES, DAYS = 5000, 5000, 1000
MOST_DRAW_MS, MOST_NEXT_MS = 1000, 100
THINKING_MS = 2000

# The frame after a change is the first in which the player sees it.
NOTE_TIMES = """
const painted = () => new Promise((resolve) =>
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
const once = (test) => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!test()) return;
  observer.disconnect();
  resolve(painted());
}).observe(document, { childList: true, subtree: true, characterData: true }));
window.drawn = once(() =>
  ["[role=gridcell]", "#sprints a"].every((part) => document.querySelector(part)));
window.timeNext = async () => {
  const [stage, began] = [document.querySelector("#stage"), performance.now()];
  const before = stage.textContent;
  const shown = once(() => stage.textContent !== before);
  document.querySelector("#next").click();
  return (await shown) - began;
};
"""


def cpu_ms(work, *arguments):
    began = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - began)


def simulate():
    """Each player meets real puzzles, drawn from five that were made for each 50 points."""
    made = {
        wanted: [cpu_ms(puzzle_near, wanted, f"{wanted}.{seed}") for seed in range(5)]
        for wanted in range(550, 2101, 50)
    }
    times = [ms for puzzles in made.values() for _, ms in puzzles]
    print(f"A puzzle: median {median(times):.0f} ms of CPU, 95% {quantiles(times, n=20)[-1]:.0f}.")
    print(f"{'skill':>6}{'settled after':>15}{'error at 30':>13}{'then solves':>13}")
    met = True
    for skill in SKILLS:
        settled, errors, solved = [], [], []
        for run in range(RUNS):
            luck, rating, ratings = random.Random(f"{skill}.{run}"), Rating(), []
            for count in range(SETTLING + LATER):
                wanted = min(max(50 * round(rating.suited / 50), 550), 2100)
                puzzle = luck.choice(made[wanted])[0].rating
                right = luck.random() < 1 / (1 + 10 ** ((puzzle - skill) / 400))
                ratings.append(rating := rating.after(puzzle, right))
                solved += [right] * (count >= SETTLING)
            settled.append(1 + sum(not each.is_settled for each in ratings))
            errors.append(abs(ratings[SETTLING - 1].value - skill))
        span = f"{min(settled)} to {max(settled)}"
        print(f"{skill:6}{span:>15}{mean(errors):13.0f}{mean(solved):13.0%}")
        met &= max(settled) <= SETTLING and 0.7 <= mean(solved) <= 0.8
    return met


def cut_cards():
    for size, count in (("beginner", 60), ("expert", 20)):
        games = (played(Size.parse(size), seed, slips=0.02) for seed in range(count))
        made = [cpu_ms(cards_of, game) for game in games]
        cards = [card for cards, _ in made for card in cards]
        print(
            f"{count} {size} games: {len(cards)} cards, {mean(card.own for card in cards):.0%} cut "
            f"from the game; median {median(ms for _, ms in made):.0f} ms of CPU a game."
        )


def years_of_training(results):
    """Five cards for each of the latest games, each answered twice."""
    luck, events = random.Random(1), []
    made = islice(positions_for("1-2", Draws("benchmark")), 20)
    fields = [msgspec.to_builtins(SentPosition.of(position)) for position, _ in made]

    def act(kind, days_ago, **what):
        day = date.today() - timedelta(days_ago)
        at = (day - date(1970, 1, 1)).days * 86_400_000 + len(events)
        common = {"version": 1, "id": f"{kind}.{len(events)}", "at": at, "day": str(day)}
        events.append(common | {"kind": kind, "right": luck.random() < 0.75} | what)

    for result in results[-CARDS // 5 :]:
        cards = [
            {"id": f"{result['id']}.{move}", "idea": "1-2", "cause": "pause", "own": True}
            | luck.choice(fields)
            for move in range(5)
        ]
        common = {"version": 1, "id": f"cards.{result['id']}", "at": result["ended"]}
        events.append(common | {"kind": "cards", "cards": cards})
        for card in cards:
            first = luck.randrange(4, DAYS)
            for days_ago in (first, first - 2):
                act("recall", days_ago, card=card["id"], ms=luck.randrange(1000, 6000))
    for _ in range(PUZZLES):
        act("puzzle", luck.randrange(1, DAYS), idea="pair", rating=1300, ms=9000)
    return events


def time_the_page():
    backup = json.loads(years_of_games())
    backup["training"] = years_of_training(backup["results"])
    question = json.dumps({"events": backup["training"], "today": str(date.today())}).encode()
    standing = median(cpu_ms(api.handle, "training/standing", question)[1] for _ in range(3))
    print(f"The standing of {len(backup['training']):,} events: {standing:.0f} ms of CPU.")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(serving()).url
        playwright = stack.enter_context(sync_playwright())
        context = stack.enter_context(open_device(playwright, folder / "profile", url))
        context.add_init_script(NOTE_TIMES)
        player, page = Player(context.pages[0], real_time=True), context.pages[0]
        (folder / "backup.json").write_text(json.dumps(backup))
        player.visit("/settings")
        page.get_by_label("Backup file").set_input_files(folder / "backup.json")
        page.get_by_text(f"Imported {GAMES} new games").wait_for(timeout=600_000)
        draws, nexts, works = [], [], []
        devtools = context.browser.new_browser_cdp_session()

        def browser_cpu_ms():
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            return {process["id"]: 1000 * process["cpuTime"] for process in processes}

        for _ in range(7):
            page.goto("about:blank")
            before = browser_cpu_ms()
            page.goto("/train")
            draws.append(page.evaluate("drawn"))
            works.append(sum(ms - before.get(id, 0) for id, ms in browser_cpu_ms().items()))
        player.visit("/train?mode=puzzles")
        for count in range(12):
            page.wait_for_timeout(THINKING_MS)
            answer(player, right=count % 4 > 0)
            if not count % 4:
                page.wait_for_timeout(THINKING_MS)
            nexts.append(page.evaluate("timeNext()"))
    print(
        f"/train drawn with {GAMES:,} results and {CARDS:,} cards: median {median(draws):.0f} ms."
    )
    print(f"That took the browser's processes {median(works):.0f} ms of CPU.")
    print(f"From Next to the next puzzle: median {median(nexts):.0f} ms, most {max(nexts):.0f}.")
    return median(draws) <= MOST_DRAW_MS and median(nexts) <= MOST_NEXT_MS


def main():
    met = simulate()
    cut_cards()
    met &= time_the_page()
    print(f"Targets: settled in {SETTLING}, drawn in {MOST_DRAW_MS} ms, Next in {MOST_NEXT_MS} ms.")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
