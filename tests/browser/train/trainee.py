"""Answers what the training page shows, with the solver for a head."""

import json

from playwright.sync_api import expect

from minewise import solve
from tests.browser.learn.drills import position_on_show
from tests.browser.progress import stored


def stage(player):
    return player.page.locator("#stage")


def moves(player):
    """A right move and a wrong one, each as a kind and a cell."""
    position = position_on_show(player)
    odds = solve(position)
    cells = filter(position.is_covered, map(position.size.cell, range(position.size.area)))
    by_risk = sorted(cells, key=lambda cell: odds.probabilities[cell[0]][cell[1]])
    safest, riskiest = by_risk[0], by_risk[-1]
    right = ("flag", riskiest) if riskiest in odds.mines and not odds.safe else ("reveal", safest)
    return right, ("flag", safest) if riskiest in odds.safe else ("reveal", riskiest)


def answer(player, right=True, hand=None):
    player.until(lambda: is_posed(player))
    player.wait(600)
    kind, cell = moves(player)[not right]
    getattr(hand or player.mouse, kind)(cell)
    expect(player.button("Next")).to_be_visible()


def is_posed(player):
    return player.grid.is_visible() and not player.button("Next").is_visible()


def answer_and_go_on(player, right=True):
    answer(player, right)
    player.press("Next")


def run_out_the_sprint(player):
    answer(player)
    player.until(lambda: is_posed(player))
    player.wait(61_000)
    expect(player.grid).to_be_hidden()


def events(player, kind=None):
    """The training that is stored, once none of it is on its way."""
    player.until(
        lambda: (
            not player.page.evaluate("Object.keys(localStorage).join()").count("training-outbox")
        )
    )
    lines = (line for page in stored.store(player, "saves") for line in page.splitlines())
    held = map(json.loads, lines)
    return [each for each in held if "kind" in each and kind in (None, each["kind"])]


def figure(player, card, name):
    region = player.page.get_by_role("region", name=card, exact=True)
    return region.locator("dl div", has_text=name).get_by_role("definition")
