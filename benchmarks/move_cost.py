"""The main thread's work for one move, beside a bare page that changes the same cells.

    python -m benchmarks.move_cost

A move's cost is the CPU time of every task on the page's main thread (script, style, layout,
paint and the canvas) from the press of the button, read from a Chromium trace. It is given until
the frame that shows the move is done, and in all: until its animation and its save have ended too.
The moves are the first 100 of the game with the largest opening among 2,000 seeds.
Exits 1 if a target is missed.
"""

import json
import math
import statistics
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice, product

from minewise.rules import Cell, Game, MoveKind, Size
from tests.browser.launch import lean_chromium
from tests.browser.player import Player, states_of
from tests.serving import serving

EXPERT = Size.parse("expert")
FIRST = (7, 14)
SEEDS_SEARCHED = 2000
OPENINGS = 3
LATER_MOVES = 99
TARGET_MS_BY_SLOWDOWN = {1: 8, 4: 33}
WINDOW = {"width": 1440, "height": 900}
ROWS_IN_VIEW, COLUMNS_IN_VIEW = 22, 34
BUTTONS = {MoveKind.REVEAL: "left", MoveKind.FLAG: "right", MoveKind.CHORD: "middle"}
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]

# The page marks the end by itself, so that no call from the benchmark falls within a move.
WATCH = """async () => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const unfinished = new Set();
  const note = (work) => {
    unfinished.add(work);
    work.then(() => unfinished.delete(work));
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    const animation = animate.apply(this, values);
    note(animation.finished.catch(() => {}));
    return animation;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const begun = transaction.apply(this, values);
    note(new Promise((ended) => begun.addEventListener("complete", ended)));
    return begun;
  };
  window.settle = async () => {
    await frame();
    console.timeStamp("shown");
    while (unfinished.size) {
      await Promise.all(unfinished);
      await frame();
    }
    console.timeStamp("ends");
    setTimeout(console.debug, 0, "still");
  };
  addEventListener("mouseup", settle);
  window.begin = async () => {
    await frame();
    console.timeStamp("begins");
  };
  await navigator.serviceWorker?.ready;
}"""

MIDDLES = """cells => cells.map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""

FIRST_CELL = """() => document.querySelector("[role=gridcell]")?.getBoundingClientRect().toJSON()"""

BARE_PAGE = """<style>
  main { display: grid; grid: repeat(16, 32px) / repeat(30, 32px); text-align: center }
  div { margin: 0; border: 1px solid #fff; background: #789 } .changed { background: #eee }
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
    kind: MoveKind
    cell: Cell
    changes: list[tuple[int, int]]


def play(game, kind, cell):
    before = game.position.cells
    game.play(kind, *cell)
    after = enumerate(game.position.cells)
    return Move(kind, cell, [(index, state) for index, state in after if state != before[index]])


def sound_moves(game):
    """Flags, chords and reveals, mixed as a player mixes them, on cells that are in the view."""
    size = game.size
    rows, columns = min(size.height, ROWS_IN_VIEW), min(size.width, COLUMNS_IN_VIEW)
    for cell in product(range(rows), range(columns)):
        if game.position.number(cell):
            for near in filter(game.position.is_covered, size.neighbours(cell)):
                if near in game.layout.mines:
                    yield play(game, MoveKind.FLAG, near)
            if any(map(game.position.is_covered, size.neighbours(cell))):
                yield play(game, MoveKind.CHORD, cell)
        elif game.position.is_covered(cell) and cell not in game.layout.mines:
            yield play(game, MoveKind.REVEAL, cell)


def largest_opening(size):
    """That game's seed, and its first moves."""
    seeds = map(str, range(SEEDS_SEARCHED))
    seed = max(seeds, key=lambda seed: len(Game(size, seed).reveal(*FIRST).opened))
    game = Game(size, seed)
    return seed, [play(game, MoveKind.REVEAL, FIRST), *islice(sound_moves(game), LATER_MOVES)]


@contextmanager
def step(page):
    """What is done within this, and all that follows from it, has one cost in the trace."""
    with page.expect_console_message(lambda message: message.text == "still"):
        page.evaluate("begin()")
        yield


def trace(browser, page, moves, slowdown):
    """Make the moves, and return the milliseconds of each: until shown, and in all."""
    corner = page.wait_for_function(FIRST_CELL).json_value()
    page.evaluate(WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=CATEGORIES)
    for move in moves:
        down, across = ((place + 0.5) * corner["width"] for place in move.cell)
        page.mouse.move(corner["x"] + across, corner["y"] + down)
        with step(page):
            page.mouse.down(button=BUTTONS[move.kind])
            page.mouse.up(button=BUTTONS[move.kind])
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

    stages = zip(marks("begins"), marks("shown"), marks("ends"), strict=True)
    return [(between(begin, shown), between(begin, end)) for begin, shown, end in stages]


def on_minewise(browser, url, size, seed, moves, slowdown):
    with browser.new_page(viewport=WINDOW) as page:
        page.goto(f"{url}/?field={size}&seed={seed}", wait_until="networkidle")
        costs = trace(browser, page, moves, slowdown)
        shown = Player(page, real_time=True).states
    game = Game(size, seed)
    for move in moves:
        game.play(move.kind, *move.cell)
    if not shown or not shown.items() <= states_of(game).items():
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
    found = {}
    for at, until in enumerate(("shown", "in all")):
        costs = [cost[at] for cost in (first, *later)]
        found[f"median, {until}"] = statistics.median(costs)
        found[f"p95, {until}"] = p95(costs)
        found[f"opening, {until}"] = statistics.median(cost[at] for cost in openings)
    return found


def compare(title, names, ours, peer):
    print(f"\n{title:18}{names[0]:>11}{names[1]:>11}{'ratio':>7}")
    for name, cost in ours.items():
        print(f"{name:18}{cost:8.1f} ms{peer[name]:8.1f} ms{cost / peer[name]:7.1f}")


def judge(claim, met):
    print(f"{claim}: {'met' if met else 'MISSED'}")
    return met


def main():
    seed, moves = largest_opening(EXPERT)
    print(f"{OPENINGS} openings of {len(moves[0].changes)} cells and {len(moves) - 1} later moves")
    verdicts = []
    with serving() as server, lean_chromium() as browser:
        minewise = partial(on_minewise, browser, server.url, EXPERT, seed)
        for slowdown, target in TARGET_MS_BY_SLOWDOWN.items():
            ours = figures(minewise, moves, slowdown)
            bare = figures(partial(on_bare_page, browser), moves, slowdown)
            compare(f"CPU slowed {slowdown}x", ("Minewise", "bare page"), ours, bare)
            verdicts += [
                judge(f"{name} within {target} ms", cost <= target)
                for name, cost in ours.items()
                if not name.startswith("median")
            ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
