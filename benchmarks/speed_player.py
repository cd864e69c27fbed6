"""Expert games in a row at ten inputs a second, each frame compared with the Python game.

    python -m benchmarks.speed_player              twenty games, about ten minutes
    python -m benchmarks.speed_player --games 4    about two minutes

The player knows the mines, and uses real mouse events. Where a flag completes a number, the flag
and the chord are one stroke: right down, left down, release on the number. Every fourth game ends
on a mine, and F2 starts the next at once. Input-to-paint runs from the event's own time stamp until
the page has painted the next frame. It is wall time, so it depends on the machine's load. Exits 1
if a frame differs from Python's, if the history is not the games played, or if inputs were late.
"""

import argparse
import os
import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass

from benchmarks.move_cost import EXPERT, FIRST, MIDDLES, WINDOW
from minewise.rules import Cell, Game, MoveKind
from tests.browser.launch import lean_chromium
from tests.browser.player import Player, states_of
from tests.browser.progress import stored
from tests.serving import serving

BEAT_SECONDS = 0.1
LOSES_EVERY = 4
TARGET_P99_MS = 34  # Two frames.

# It listens after the page does, so its frame callback follows the one that draws the move.
WATCH = """() => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  let inputs = 0;
  window.painted = [];
  const note = ({ timeStamp }) => {
    inputs++;
    requestAnimationFrame(() => {
      const frame = { inputs, labels: cells.map((cell) => cell.ariaLabel) };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted.push({ ...frame, ms: performance.now() - timeStamp });
      port2.postMessage(null);
    });
  };
  addEventListener("mousedown", (event) => event.button === 2 && note(event));
  addEventListener("mouseup", (event) => event.button === 0 && note(event));
  addEventListener("keydown", note);
}"""

FRAMES = """() => painted.map(({ labels, ...frame }) =>
  ({ ...frame, states: labels.map((label) => label.split(", ")[2]).join() }))"""

HISTORY = """async () => (await (await import(MODULES + "storage/history.js")).readHistory())
  .map(({ outcome, clicks }) => [outcome, clicks])"""


@dataclass
class Input:
    kind: MoveKind
    cell: Cell
    in_stroke: bool = False


def inputs_for(game, *, loses):
    """The next input, chosen once the game has had the one before."""
    yield Input(MoveKind.REVEAL, FIRST)
    mines = game.layout.mines

    def covered(cells):
        return list(filter(game.position.is_covered, cells))

    cells = list(map(EXPERT.cell, range(EXPERT.area)))
    for cell in cells:
        if loses and cell[0] == EXPERT.height - 4:
            yield Input(MoveKind.REVEAL, covered(sorted(mines))[0])
        if cell not in mines and covered([cell]):
            yield Input(MoveKind.REVEAL, cell)
        around = covered(EXPERT.neighbours(cell)) if game.position.number(cell) else []
        flags = [near for near in around if near in mines]
        if len(flags) < len(around):
            yield from (Input(MoveKind.FLAG, mine, mine == flags[-1]) for mine in flags)
            yield Input(MoveKind.CHORD, cell, bool(flags))


class Hand:
    """Makes one input on each beat, or as soon after it as the browser takes it."""

    def __init__(self, page):
        self.page = page
        self.middles = page.get_by_role("gridcell").evaluate_all(MIDDLES)
        self.due = time.monotonic()

    def make(self, step):
        mouse = self.page.mouse
        mouse.move(*self.middles[EXPERT.index(step.cell)])
        self._keep_time()
        if step.kind is MoveKind.FLAG:
            mouse.down(button="right")
            if not step.in_stroke:
                mouse.up(button="right")
            return
        mouse.down()
        mouse.up()
        if step.in_stroke:
            mouse.up(button="right")

    def new_game(self):
        """Returns its seed."""
        self._keep_time()
        self.page.keyboard.press("F2")
        return self.page.locator("#about").text_content().split("Seed ")[1]

    def _keep_time(self):
        self.due = max(self.due + BEAT_SECONDS, time.monotonic() - BEAT_SECONDS)
        time.sleep(max(0, self.due - time.monotonic()))


def play(hand, games):
    """Returns each game's seed and inputs."""
    played = []
    for number in range(1, games + 1):
        game, steps = Game(EXPERT, seed := hand.new_game()), []
        for step in inputs_for(game, loses=number % LOSES_EVERY == 0):
            hand.make(step)
            game.play(step.kind, *step.cell)
            steps.append(step)
            if game.is_over:
                break
        played.append((seed, steps, str(game.status)))
        print(f"Game {number}: {game.status} in {len(steps)} inputs", flush=True)
    return played


def expected_frames(played):
    for seed, steps, _ in played:
        game = Game(EXPERT, seed)
        yield ",".join(states_of(game).values())
        for step in steps:
            game.play(step.kind, *step.cell)
            yield ",".join(states_of(game).values())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    with serving() as server, lean_chromium() as browser:
        player = Player(browser.new_page(viewport=WINDOW, base_url=server.url), real_time=True)
        player.visit(field="expert")
        player.page.wait_for_load_state("networkidle")
        player.page.evaluate(WATCH)
        hand = Hand(player.page)
        began = time.monotonic()
        played = play(hand, games)
        seconds, load = time.monotonic() - began, os.getloadavg()
        history = stored.run(player, HISTORY)
        player.wait()
        frames = player.page.evaluate(FRAMES)

    expected = list(expected_frames(played))
    wrong = sum(frame["states"] != expected[frame["inputs"] - 1] for frame in frames)
    dropped = len(expected) - len(frames)
    kept = history == [[outcome, len(steps)] for _, steps, outcome in played]
    delays = [frame["ms"] for frame in frames]
    cuts = statistics.quantiles(delays, n=100)
    outcomes = Counter(outcome for *_, outcome in played)
    strokes = sum(step.in_stroke for _, steps, _ in played for step in steps) // 2
    print(f"{games} games: {outcomes['won']} won, {outcomes['lost']} lost")
    print(f"{len(expected)} inputs at {len(expected) / seconds:.1f} a second, {strokes} strokes")
    print(f"dropped {dropped}, frames unlike Python's {wrong}, page errors {len(player.errors)}")
    print(f"history: {'every game and click' if kept else 'DIFFERS'}")
    print(
        f"input-to-paint: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms,"
        f" p99 {cuts[98]:.1f} ms, longest {max(delays):.1f} ms"
    )
    print(f"load over 1 and 5 minutes: {load[0]:.1f} and {load[1]:.1f}, on {os.cpu_count()} cores")
    late = cuts[98] > TARGET_P99_MS
    print(f"p99 within {TARGET_P99_MS} ms: {'MISSED' if late else 'met'}")
    return int(bool(wrong or dropped or player.errors or late or not kept))


if __name__ == "__main__":
    sys.exit(main())
