"""Fair games played through `minewise.api`, as a page plays them."""

import random

from minewise import Layout, Size, solve
from minewise.api.wire import SentPosition
from minewise.rules import COVERED, Field
from tests.api.client import answer


def hex_of(layout):
    size = layout.size
    bits = "".join("01"[size.cell(at) in layout.mines] for at in range(size.area))
    return "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, size.area, 4))


class FairGame:
    def __init__(self, field, seed, first=(3, 3)):
        self.size, self.seed = Size.parse(field), str(seed)
        self.field = Field(self.size, Layout.seeded(self.size, self.seed, first))
        self.field.reveal(first)
        self.moves, self.lost = [(0, "reveal", self.size.index(first))], False
        self.asked = []
        """Each question, with its answer."""

    @property
    def is_over(self):
        return self.lost or not self.field.safe_left

    @property
    def odds(self):
        return solve(self.field.position)

    @property
    def unsure(self):
        odds, cells = self.odds, enumerate(self.field.cells)
        covered = {self.size.cell(at) for at, state in cells if state == COVERED}
        return sorted(covered - odds.safe - odds.mines)

    @property
    def replay(self):
        mines = sorted(map(self.size.index, self.field.layout.mines))
        size = {"width": self.size.width, "height": self.size.height}
        return size | {"mines": mines, "moves": self.moves, "fair": True}

    def question(self, cells=()):
        return {
            "position": SentPosition.of(self.field.position),
            "layout": hex_of(self.field.layout),
            "seed": self.seed,
            "near": self.size.index(cells[0]) if cells else self.moves[-1][2],
            "opens": list(map(self.size.index, cells)),
        }

    def play(self, cell, kind="reveal", ask=True):
        """The ruling, if it was asked for."""
        self.moves.append((500 * len(self.moves), kind, self.size.index(cell)))
        if kind == "flag":
            return self.field.set_flag(cell, planted=True)
        told = {}
        if ask:
            question = self.question(self.field.chord_targets(cell) if kind == "chord" else [cell])
            told = answer("fair", question)
            self.asked.append((question, told))
        if told.get("mines"):
            self.field.layout = Layout(self.size, frozenset(map(self.size.cell, told["mines"])))
        self.lost = bool(getattr(self.field, kind)(cell).exploded)
        return told.get("ruling")


def played(field, seed, slips=0.0):
    """Safe cells while there are any, and else any guess. A share of the moves are at random."""
    game, chance = FairGame(field, seed), random.Random(seed)
    while not game.is_over:
        odds = game.odds
        if chance.random() < slips:
            game.play(chance.choice(game.unsure + sorted(odds.mines)))
        elif not odds.safe:
            game.play(chance.choice(game.unsure))
        else:
            for cell in sorted(odds.safe):
                if game.field.state(cell) == COVERED:
                    game.play(cell, ask=False)
    return game
