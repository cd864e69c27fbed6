"""Exact odds: weighs the border's parts together, with the ways to fill the rest of the field.

Going forward, the parts' runs are multiplied up as polynomials in the number of mines. The last
product meets the ways to put the mines left over into the cells that touch no number. Going back,
each part learns the weight of everything else for each number of mines that it might hold.

A part that is too much work is left out, and its cells join those that touch no number. That only
admits more layouts, so whatever still comes out certain is truly certain.
"""

from minewise.solver.kernel.board import Board
from minewise.solver.kernel.border import Border
from minewise.solver.kernel.memory import COMPILED, Memory
from minewise.solver.kernel.states import MINE, UNKNOWN
from minewise.solver.kernel.sweep import Sweep
from minewise.solver.kernel.weights import Weights

BUDGET = 1_200_000_000 if COMPILED else 16_000_000
"""Steps for one position: about two seconds."""

# The nearest that an uncertain cell's chance comes to 0 and to 1.
ALMOST_NONE, ALMOST_SURE = 5e-324, 1 - 2.0**-53


class Counter:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.border = Border(board)
        self.weights = Weights(self.board.area)
        self.sweep = Sweep(self.border, self.weights)
        self.memory = Memory()
        self.last_node = self.memory.ints(self.board.area)
        # The product of the parts before each: where its run starts, and how long it is.
        self.product = self.memory.ints(self.board.area + 1)
        self.product_length = self.memory.ints(self.board.area + 1)
        self.box_chance = self.memory.reals(self.board.area)
        self.rest = self.left_over = self.rest_run = 0
        self.budget, self.exact, self.with_total = BUDGET, True, True
        self.layouts = self.rest_chance = 0.0

    def allow(self, steps: int) -> None:
        """Set the work that all counts from now on may take together."""
        self.sweep.steps, self.budget = 0, steps

    def count(self, with_total: bool) -> bool:
        """Put the weight of the layouts that fit into `layouts`. False if there are none."""
        board, border, weights, sweep = self.board, self.border, self.weights, self.sweep
        if not board.propagate():
            return False
        border.survey()
        weights.used = 0
        sweep.reset()
        sweep.steps += 4 * board.span + 200 * border.boxes
        self.exact, self.with_total = True, with_total
        self.rest, self.left_over = board.unknown, board.mines_left
        self.product[0], self.product_length[0] = weights.take(1), 1
        weights.values[self.product[0]] = weights.one
        for part in range(border.parts):
            # Half of what is left, so that one hard part cannot starve the easy ones after it.
            node = self.last_node[part] = sweep.forward(part, (sweep.steps + self.budget) // 2)
            if node == -1:
                return False
            self._multiply(part, node)

        length = self.product_length[border.parts]
        self.rest_run = weights.take(length)
        for used in range(length):
            ways = weights.choose(self.rest, self.left_over - used) if with_total else weights.one
            weights.values[self.rest_run + used] = ways
        self.layouts = weights.dot(self.product[border.parts], self.rest_run, length)
        return self.layouts != weights.zero

    def weigh(self) -> None:
        """After a count that found layouts, work out each cell's chance."""
        border, weights, sweep = self.border, self.weights, self.sweep
        self.rest_chance = self._rest_chance()
        after = self.rest_run
        for part in range(border.parts - 1, -1, -1):
            node, length = self.last_node[part], self.product_length[part]
            if node >= 0:
                run, before = sweep.run(node), weights.take(length)
                for mines in range(sweep.length(node)):
                    outside = weights.dot(self.product[part], after + mines, length)
                    weights.values[run + sweep.length(node) + mines] = outside
                    weights.add_run(before, after + mines, length, weights.values[run + mines])
                after = before
                sweep.backward(part)
            for at in range(border.part_start[part], border.part_start[part + 1]):
                box = border.order[at]
                self.box_chance[box] = (
                    self._share(sweep.mined[box], sweep.clear[box])
                    if node >= 0
                    else self.rest_chance
                )

    def chance(self, spot: int) -> float:
        """Exactly 0 or 1 only where that is certain."""
        if self.board.state[spot] != UNKNOWN:
            return 1.0 if self.board.state[spot] == MINE else 0.0
        box = self.border.place[spot]
        return self.rest_chance if box < 0 else self.box_chance[box]

    def _multiply(self, part: int, node: int) -> None:
        border, weights, sweep = self.border, self.weights, self.sweep
        before, length = self.product[part], self.product_length[part]
        if node < 0:
            self.exact = False
            self.product[part + 1], self.product_length[part + 1] = before, length
            return
        self.product_length[part + 1] = length + sweep.length(node) - 1
        product = self.product[part + 1] = weights.take(self.product_length[part + 1])
        for mines in range(sweep.length(node)):
            weights.add_run(
                product + mines, before, length, weights.values[sweep.run(node) + mines]
            )
        self.left_over -= sweep.fewest(node)
        for at in range(border.part_start[part], border.part_start[part + 1]):
            self.rest -= border.box_size[border.order[at]]

    def _rest_chance(self) -> float:
        weights, parts = self.weights, self.border.parts
        if not self.with_total or not self.rest:
            return 0.5
        mined = clear = weights.zero
        for used in range(self.product_length[parts]):
            mines = self.left_over - used
            if 0 <= mines <= self.rest:
                border_ways = weights.values[self.product[parts] + used]
                ways = weights.times(border_ways, weights.values[self.rest_run + used])
                mined = weights.plus(mined, weights.times(ways, weights.of(mines)))
                clear = weights.plus(clear, weights.times(ways, weights.of(self.rest - mines)))
        return self._share(mined, clear)

    def _share(self, mined: float, clear: float) -> float:
        weights = self.weights
        if mined == weights.zero:
            return 0.0
        if clear == weights.zero:
            return 1.0
        return min(max(weights.ratio(mined, weights.plus(mined, clear)), ALMOST_NONE), ALMOST_SURE)
