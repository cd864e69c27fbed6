"""Coin tosses: mines that can lie in two ways which no number will ever tell apart.

A toss that is already there is best taken at once: it cannot be avoided, and what it opens may save
a guess elsewhere. A toss may also be only possible, if a few more cells turn out to be mines. The
risk of its cells is then partly one that must be run anyway, which `credit` measures.
"""

from array import array

from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import MINE, OUTSIDE, SAFE, UNKNOWN

MOST_MISSING = 2


class Tosses:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.board = self.counter.board
        self.memory = Memory()
        self.credit = self.memory.reals(self.board.span)
        self.if_safe = self.memory.ints(self.board.span)
        self.if_mine = self.memory.ints(self.board.span)
        self.inner = self.memory.ints(4)
        self.outer = self.memory.ints(6)

    def is_toss(self, spot: int) -> bool:
        """Whether the cell decides a group that looks the same from outside either way."""
        board = self.board
        if not (
            self._suppose(spot, SAFE, self.if_safe) and self._suppose(spot, MINE, self.if_mine)
        ):
            return False
        total = 0
        for cell in range(board.area):
            other = board.spots[cell]
            if self.if_safe[other] != self.if_mine[other]:
                if UNKNOWN in (self.if_safe[other], self.if_mine[other]):
                    return False
                total += self._swing(other)
            elif self.if_safe[other] != MINE:
                seen = 0
                for side in range(8):
                    seen += self._swing(other + board.around[side])
                if seen:
                    return False
        return total == 0

    def _suppose(self, spot: int, state: int, states: "array[int]") -> bool:
        """Write into `states` what follows from this state of the spot. False if it cannot be."""
        board, mark = self.board, self.board.trail_length
        board.put(spot, state)
        fits = board.propagate()
        for other in range(board.span):
            states[other] = board.state[other]
        board.undo(mark)
        return fits

    def _swing(self, spot: int) -> int:
        return (self.if_mine[spot] == MINE) - (self.if_safe[spot] == MINE)

    def survey(self, layouts: float) -> None:
        """Credit each cell of a possible toss with half the share of the layouts that have it."""
        board, stride = self.board, self.board.stride
        for spot in range(board.span):
            self.credit[spot] = 0.0
        # Half of the steps left are kept for looking ahead.
        step_limit = (self.counter.sweep.steps + self.counter.budget) // 2
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] != UNKNOWN or self.counter.sweep.steps > step_limit:
                continue
            for upright in range(2):
                along = stride if upright else 1
                across = stride + 1 - along
                self.inner[0], self.inner[1] = spot, spot + along
                for at in range(3):
                    self.outer[at] = spot - along + (at - 1) * across
                    self.outer[at + 3] = spot + 2 * along + (at - 1) * across
                self._credit_shape(2, 6, layouts)
            # Round a square, so that mines and safe cells alternate.
            self.inner[1], self.inner[2], self.inner[3] = spot + 1, spot + stride + 1, spot + stride
            for at in range(4):
                self.outer[at] = spot - stride - 1 + 3 * (at % 2) + 3 * stride * (at // 2)
            self._credit_shape(4, 4, layouts)

    def _credit_shape(self, inner: int, outer: int, layouts: float) -> None:
        """The inner cells are a toss if they alternate and every outer cell is a mine."""
        board, counter = self.board, self.counter
        missing = 0
        for at in range(inner):
            if board.state[self.inner[at]] != UNKNOWN:
                return
        for at in range(outer):
            state = board.state[self.outer[at]]
            if state == UNKNOWN:
                missing += 1
            elif state != MINE and state != OUTSIDE:
                return
        if missing > MOST_MISSING:
            return
        mark = board.trail_length
        for at in range(inner):
            board.put(self.inner[at], SAFE if at % 2 else MINE)
        for at in range(outer):
            if board.state[self.outer[at]] == UNKNOWN:
                board.put(self.outer[at], MINE)
        end = board.trail_length
        if counter.count(True):
            share = counter.share_of(layouts)
            for at in range(mark, end):
                spot = board.trail[at] >> 4
                self.credit[spot] = max(self.credit[spot], share)
        board.undo(mark)
