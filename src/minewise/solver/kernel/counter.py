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
from minewise.solver.kernel.states import MINE, SAFE, UNKNOWN
from minewise.solver.kernel.sweep import Sweep
from minewise.solver.kernel.weights import Weights

BUDGET = 4_000_000_000 if COMPILED else 30_000_000
"""Steps for one position: up to about two seconds. A part may reach the memory limit sooner."""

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
        self.rest = self.left_over = self.spread = self.rest_run = 0
        self.budget, self.exact, self.with_total = BUDGET, True, True
        self.layouts = self.rest_chance = 0.0

    def allow(self, steps: int) -> None:
        """Set the work that all counts from now on may take together."""
        self.sweep.steps, self.budget = 0, steps

    def spend(self, steps: int) -> bool:
        """Charge for work. False once the budget is used up."""
        self.sweep.steps += steps
        return self.sweep.steps < self.budget

    def count(self, with_total: bool) -> bool:
        """Put the weight of the layouts that fit into `layouts`. False if there are none.

        Without the total of mines the parts are independent, and only their chances mean anything.
        """
        board, border, weights, sweep = self.board, self.border, self.weights, self.sweep
        if not board.propagate():
            return False
        border.survey()
        sweep.reset()
        sweep.steps += 4 * board.span + 200 * border.boxes
        self.exact, self.with_total = True, with_total
        # The cells in no counted part; the mines beyond the fewest that those parts can hold; and
        # how many more they can hold.
        self.rest, self.left_over, self.spread = board.unknown, board.mines_left, 0
        self.product[0], self.product_length[0] = weights.take(1), 1
        weights.values[self.product[0]] = weights.one
        for part in range(border.parts):
            # Not all that is left, so that one hard part cannot starve the easy ones after it.
            node = sweep.forward(part, (sweep.steps + 3 * self.budget) // 4)
            if node == -1:
                return False
            self.product[part + 1] = self.product[part]
            self.product_length[part + 1] = self.product_length[part]
            if node >= 0 and (not with_total or self._multiply(part, node)):
                self._take_in(part, node)
            else:
                self.last_node[part], self.exact = -1, False

        length = self.product_length[border.parts]
        self.rest_run = weights.take(length)
        for used in range(length):
            ways = weights.choose(self.rest, self.left_over - used) if with_total else weights.one
            weights.values[self.rest_run + used] = ways
        self.layouts = weights.dot(self.product[border.parts], self.rest_run, length)
        return self.layouts != weights.zero

    def share_of(self, layouts: float) -> float:
        """The last count as a share of an earlier one; 0 if it was not exact, and so too high."""
        return self.weights.ratio(self.layouts, layouts) if self.exact else 0.0

    def total_is_in_reach(self) -> bool:
        """Whether the mines left lie between the fewest and the most that the last count allows."""
        return 0 <= self.left_over <= self.spread + self.rest

    def weigh(self) -> None:
        """After a count that found layouts, work out each cell's chance."""
        border, sweep = self.border, self.sweep
        self.rest_chance = self._rest_chance()
        after = self.rest_run
        for part in range(border.parts - 1, -1, -1):
            node = self.last_node[part]
            if node >= 0:
                after = self._weigh_outside(part, node, after)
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

    def settle_certain(self) -> None:
        """After weighing, put every cell that came out certain on the board."""
        board = self.board
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] == UNKNOWN:
                chance = self.chance(spot)
                if chance == 0 or chance == 1:
                    board.put(spot, MINE if chance else SAFE)

    def _multiply(self, part: int, node: int) -> bool:
        """Bring the part into the product. False if the budget does not allow it."""
        weights, sweep = self.weights, self.sweep
        before, length = self.product[part], self.product_length[part]
        steps = weights.cost * length
        steps *= sweep.length(node)
        if sweep.steps + steps > self.budget:
            return False
        sweep.steps += steps
        self.product_length[part + 1] = length + sweep.length(node) - 1
        product = self.product[part + 1] = weights.take(self.product_length[part + 1])
        for mines in range(sweep.length(node)):
            weights.add_run(
                product + mines, before, length, weights.values[sweep.run(node) + mines]
            )
        return True

    def _take_in(self, part: int, node: int) -> None:
        border = self.border
        self.last_node[part] = node
        self.left_over -= self.sweep.fewest(node)
        self.spread += self.sweep.length(node) - 1
        for at in range(border.part_start[part], border.part_start[part + 1]):
            self.rest -= border.box_size[border.order[at]]

    def _weigh_outside(self, part: int, node: int, after: int) -> int:
        """Start the part's way back, from the run for all after it. Returns that run with it in."""
        weights, length = self.weights, self.product_length[part]
        run, counts = self.sweep.run(node), self.sweep.length(node)
        before = weights.take(length)
        for mines in range(counts):
            outside = weights.one
            if self.with_total:
                outside = weights.dot(self.product[part], after + mines, length)
                weights.add_run(before, after + mines, length, weights.values[run + mines])
            weights.values[run + counts + mines] = outside
        return before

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
