"""Runs axe-core in a player's page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def violations(player):
    """A line for each fault. axe-core needs timers, so the player must be in real time."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text(encoding="utf-8"))
    return player.page.evaluate("""async () => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
      }
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    }""")
