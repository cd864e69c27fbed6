"""The main thread's work for one move on Expert, beside a bare page that changes the same cells.

    python -m benchmarks.move_cost

A move's cost is the CPU time of every task on the page's main thread (script, style, layout and
paint) from the press of the button until the frame that shows the move is done, read from a
Chromium trace. The later frames of its animation are reported beside that. The moves are the first
100 of the game with the largest opening among 2,000 seeds. Exits 1 if a target is missed.
"""

import json
import math
import statistics
import sys
from dataclasses import dataclass
from functools import partial
from itertools import islice

from minewise.rules import Cell, Game, MoveKind, Size
from tests.browser.launch import lean_chromium
from tests.serving import serving

EXPERT = Size.parse("expert")
FIRST = (7, 14)
SEEDS_SEARCHED = 2000
OPENINGS = 3
LATER_MOVES = 99
TARGET_MS_BY_SLOWDOWN = {1: 8, 4: 33}
WINDOW = {"width": 1440, "height": 900}
BUTTONS = {MoveKind.REVEAL: "left", MoveKind.FLAG: "right", MoveKind.CHORD: "middle"}
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]

SETTLE = """async (mark) => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const running = () => document.getAnimations().filter((animation) =>
    animation.playState === "running" && animation.effect.getComputedTiming().endTime < 3000);
  await frame();
  if (mark === "move ends") console.timeStamp("move shown");
  while (running().length) {
    await Promise.allSettled(running().map((animation) => animation.finished));
    await frame();
  }
  console.timeStamp(mark);
}"""

MIDDLES = """cells => cells.map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""

BARE_PAGE = """<style>
  main { display: grid; grid: repeat(16, 32px) / repeat(30, 32px); gap: 2px; text-align: center }
  div { background: #789 } .changed { background: #eee }
</style><main>CELLS</main><script>
  oncontextmenu = () => false;
  onmouseup = () => {
    for (const [index, state] of changes.shift()) {
      const cell = document.querySelector("main").children[index];
      cell.className = "changed";
      cell.textContent = state || "";
    }
  };
</script>""".replace("CELLS", "<div role=gridcell></div>" * EXPERT.area)


@dataclass
class Move:
    kind: MoveKind | None
    cell: Cell
    changes: list[tuple[int, int]]


def play(game, kind, cell):
    before = game.position.cells
    game.play(kind, *cell)
    after = enumerate(game.position.cells)
    return Move(kind, cell, [(index, state) for index, state in after if state != before[index]])


def seed_with_the_largest_opening():
    seeds = map(str, range(SEEDS_SEARCHED))
    return max(seeds, key=lambda seed: len(Game(EXPERT, seed).reveal(*FIRST).opened))


def sound_moves(game):
    """Flags, chords and reveals, mixed as a player mixes them."""
    for cell in map(EXPERT.cell, range(EXPERT.area)):
        if game.position.number(cell):
            for near in filter(game.position.is_covered, EXPERT.neighbours(cell)):
                if near in game.layout.mines:
                    yield play(game, MoveKind.FLAG, near)
            if any(map(game.position.is_covered, EXPERT.neighbours(cell))):
                yield play(game, MoveKind.CHORD, cell)
        elif game.position.is_covered(cell) and cell not in game.layout.mines:
            yield play(game, MoveKind.REVEAL, cell)


def trace(browser, page, moves, slowdown):
    """Make the moves, and return the milliseconds of each: until shown, and until still."""
    cells = page.locator("[role=gridcell]")
    cells.last.wait_for()
    middles = cells.evaluate_all(MIDDLES)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=CATEGORIES)
    for move in moves:
        page.mouse.move(*middles[EXPERT.index(move.cell)])
        page.evaluate(SETTLE, "move begins")
        if move.kind:
            page.mouse.down(button=BUTTONS[move.kind])
            page.mouse.up(button=BUTTONS[move.kind])
        page.evaluate(SETTLE, "move ends")
    return costs_in(json.loads(browser.stop_tracing())["traceEvents"])


def costs_in(events):
    def marks(message):
        stamps = (event for event in events if event["name"] == "TimeStamp")
        return sorted(
            stamp["ts"] for stamp in stamps if stamp["args"]["data"].get("message") == message
        )

    stamp = next(event for event in events if event["name"] == "TimeStamp")
    tasks = [
        event
        for event in events
        if (event["name"], event["pid"], event["tid"]) == ("RunTask", stamp["pid"], stamp["tid"])
    ]

    # `tdur` is the thread's own CPU time in microseconds, so waiting for a core does not count.
    def between(begin, end):
        return sum(task.get("tdur", 0) for task in tasks if begin < task["ts"] < end) / 1000

    stages = zip(marks("move begins"), marks("move shown"), marks("move ends"), strict=True)
    return [(between(begin, shown), between(begin, end)) for begin, shown, end in stages]


def on_minewise(browser, address, moves, slowdown):
    with browser.new_page(viewport=WINDOW) as page:
        page.goto(address, wait_until="networkidle")
        costs = trace(browser, page, moves, slowdown)
        covered = page.locator("[role=gridcell][aria-label$=covered]").count()
    if covered != EXPERT.area - sum(len(move.changes) for move in moves):
        sys.exit("The page did not make the moves, so the figures would mean nothing.")
    return costs


def on_bare_page(browser, moves, slowdown):
    with browser.new_page(viewport=WINDOW) as page:
        page.set_content(BARE_PAGE)
        page.evaluate("list => { window.changes = list }", [move.changes for move in moves])
        return trace(browser, page, moves, slowdown)


def p95(costs):
    return sorted(costs)[math.ceil(0.95 * len(costs)) - 1]


def figures(measure, moves, slowdown):
    """Each opening is made on a page that has just loaded, as a player meets it."""
    first, *later = measure(moves, slowdown)
    openings = [first, *(measure(moves[:1], slowdown)[0] for _ in range(OPENINGS - 1))]
    shown, still = zip(first, *later, strict=True)
    return {
        "median": statistics.median(shown),
        "p95": p95(shown),
        "largest opening": statistics.median(cost for cost, _ in openings),
        "p95, animated": p95(still),
    }


def main():
    seed = seed_with_the_largest_opening()
    game = Game(EXPERT, seed)
    moves = [play(game, MoveKind.REVEAL, FIRST), *islice(sound_moves(game), LATER_MOVES)]
    print(f"{OPENINGS} openings of {len(moves[0].changes)} cells and {len(moves) - 1} later moves")
    missed = False
    with serving() as server, lean_chromium() as browser:
        minewise = partial(on_minewise, browser, f"{server.url}/?field=expert&seed={seed}")
        for slowdown, target in TARGET_MS_BY_SLOWDOWN.items():
            ours = figures(minewise, moves, slowdown)
            bare = figures(partial(on_bare_page, browser), moves, slowdown)
            print(f"\n{f'CPU slowed {slowdown}x':16}{'Minewise':>11}{'bare page':>11}{'ratio':>7}")
            for name, cost in ours.items():
                print(f"{name:16}{cost:8.1f} ms{bare[name]:8.1f} ms{cost / bare[name]:7.1f}")
            idle = min(on_bare_page(browser, [Move(None, FIRST, [])] * 5, slowdown))[0]
            print(f"Each figure includes about {idle:.1f} ms that the measuring itself takes.")
            for name in ("p95", "largest opening"):
                print(f"{name} within {target} ms: {'met' if ours[name] <= target else 'MISSED'}")
                missed |= ours[name] > target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
