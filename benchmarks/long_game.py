"""What it costs to play and save a move as a game of 100x100 grows, beside saving the game whole.

    python -m benchmarks.long_game

It times the page's own modules in Chromium, without drawing. Each figure is the median of many
batches of moves, taken in turns. Exits 1 if a late move costs over twice an early one.
"""

import statistics
import sys

from tests.browser.launch import headless_shell
from tests.browser.player import Player
from tests.browser.progress import stored
from tests.serving import serving

LENGTHS = (1000, 10_000, 30_000)
ROUNDS = 15
MOST_RATIO = 2

MEASURE = """async ([length, withTail]) => {
  const { Solo } = await import(MODULES + "model/solo.js");
  const { toSave } = await import(MODULES + "model/record.js");
  const { Save } = await import(MODULES + "storage/saves.js");
  const size = { width: 100, height: 100, mines: 1500, name: null };
  const solo = new Solo({ size, seed: "winter" });
  solo.play("reveal", 5050);
  while (solo.moves.length < length) solo.play("chord", 5050);
  const save = new Save("past");
  await save.write(toSave(solo));

  const [start, writes] = [performance.now(), []];
  while (writes.length < 20) {
    solo.play("flag", 0);
    save.peek();
    writes.push(save.write(toSave(solo), withTail));
  }
  await Promise.all(writes);
  return (performance.now() - start) / writes.length;
}"""


def main():
    costs = {(length, with_tail): [] for length in LENGTHS for with_tail in (True, False)}
    with serving() as server, headless_shell() as browser:
        player = Player(browser.new_page(base_url=server.url), real_time=True)
        player.visit("/settings")
        for _ in range(ROUNDS):
            for case, samples in costs.items():
                samples.append(stored.run(player, MEASURE, list(case)))
    medians = {case: statistics.median(samples) for case, samples in costs.items()}
    for length in LENGTHS:
        tail, whole = medians[length, True], medians[length, False]
        print(f"after {length:6,} moves: {tail:.2f} ms a move; saved whole, {whole:.2f} ms")
    return int(medians[LENGTHS[-1], True] > MOST_RATIO * medians[LENGTHS[0], True])


if __name__ == "__main__":
    sys.exit(main())
