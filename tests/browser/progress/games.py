"""Whole games in a moment, and what the player is shown of them."""

from minewise.rules import Game, Size
from tests.browser.player import figures

FIRST = (4, 5)


def activate(player, cells):
    """Activate each cell as a screen reader does, all in one call."""
    player.grid.evaluate(
        "(grid, cells) => cells.forEach(([row, column]) =>"
        " grid.querySelector(`[aria-label^='Row ${row + 1}, column ${column + 1},']`).click())",
        list(cells),
    )
    player.wait()


def begin(player, field, seed, first=FIRST):
    """Make the first reveal on the field that is open. Returns the same game in Python."""
    game = Game(Size.parse(field), seed)
    game.reveal(*first)
    activate(player, [first])
    return game


def visit_and_begin(player, field, seed, first=FIRST):
    player.visit(field=field, seed=seed)
    return begin(player, field, seed, first)


def clear(player, game):
    cells = []
    for cell in map(game.size.cell, range(game.size.area)):
        if game.position.is_covered(cell) and cell not in game.layout.mines:
            game.reveal(*cell)
            cells.append(cell)
    activate(player, cells)


def win(player, game, seconds=1):
    """Finish a game just begun in this time, and return what it earned."""
    player.wait(seconds * 1000 - 100)
    clear(player, game)
    return earned(player)


def earned(player):
    items = player.page.get_by_role("list", name="Earned").get_by_role("listitem")
    items.first.wait_for()
    return items.all_text_contents()


def lose(player, game):
    activate(player, [min(game.layout.mines)])


def card(player, name):
    return player.page.get_by_role("region", name=name)


def totals(player):
    player.visit("/stats")
    return figures(card(player, "Level"))


def statistics(player, field):
    player.visit("/stats")
    player.page.get_by_label("Field", exact=True).select_option(label=field)
    return figures(card(player, "By field"))


def rows(player, name):
    table = player.page.get_by_role("table", name=name, exact=True)
    return table.evaluate(
        "table => [...table.tBodies[0].rows].map(row => [...row.cells].map(c => c.textContent))"
    )


def outcomes(player):
    """How each game in the history ended, sorted."""
    player.visit("/stats")
    played = player.page.get_by_role("heading", name="History").is_visible()
    return sorted(row[1] for row in rows(player, "Games")) if played else []
