"""Runs axe-core in a player's page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def violations(player, rules=None):
    """A line for each fault, by these rules or by all.

    axe-core needs timers, so the player must be in real time.
    """
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text(encoding="utf-8"))
    only = {"runOnly": rules} if rules else {}
    script = """async (only) => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
      }
      const options = { resultTypes: ["violations"], preload: false, ...only };
      const { violations } = await axe.run(options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    }"""
    return player.page.evaluate(script, only)
