"""What a player sees of the coach on a solo page."""

from minewise import Game, Size, no_guess_field
from tests.browser.progress import stored

_CELLS_NAMED = """(grid, name) => [...grid.querySelectorAll("[role=gridcell]")]
  .filter(cell => cell.ariaLabel.split(", ").slice(3).some(part => part.startsWith(name)))
  .map(cell => cell.ariaLabel.match(/\\d+/g).slice(0, 2).map(count => count - 1))"""


def card(player):
    return player.page.get_by_role("region", name="Hint")


def named(player, name=""):
    """The cells whose names go on, after their state, with these words."""
    return set(map(tuple, player.grid.evaluate(_CELLS_NAMED, name)))


def hint(player, presses=1):
    for _ in range(presses):
        player.press("Hint")
        card(player).wait_for()


def hint_to_the_end(player):
    hint(player)
    while player.button("More").is_visible():
        player.press("More")


def notice(player, words):
    player.page.locator("#notices").get_by_text(words).wait_for()


def forgive_failed_requests(player):
    player.forgive("Failed to load resource")


def saved(player):
    return player.page.evaluate("JSON.parse(localStorage['minewise.save.practice'])")


def no_guess_game(field, seed, grade=None):
    """The game as Python plays it, opened at its start cell, and that cell."""
    made = no_guess_field(Size.parse(field), seed, grade)
    game = Game.from_layout(made.layout)
    game.reveal(*made.start)
    return game, made.start


def challenge_address(player, layout, start=None, grade=None):
    script = """async ({ size, mines, start, grade }) => {
      const { challengePath } = await import(MODULES + "model/challenge-link.js");
      const { Layout } = await import(MODULES + "rules/layout.js");
      const layout = new Layout(size, mines);
      return location.origin + challengePath({ size, layout, start, grade });
    }"""
    size = layout.size
    field = {
        "size": dict(zip(("width", "height", "mines"), size.numbers, strict=True), name=size.name),
        "mines": sorted(map(size.index, layout.mines)),
        "start": start and size.index(start),
        "grade": grade,
    }
    return stored.run(player, script, field)
