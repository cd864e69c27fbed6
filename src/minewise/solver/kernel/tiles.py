"""Settles what it can of a border that is too tangled to count whole.

Numbers three cells apart share no neighbour. So with the numbers hidden along a grid of lines two
cells thick, the border falls into tiles, and each is quick to count. Hiding numbers only admits
more layouts: what is certain in a tile is certain, and if no layout fits the tiles, none fits the
position. The grid is moved and then widened, so that what one line cuts another tile holds whole.

Pairs of numbers, and a rough check of the total, come first and run even on an empty budget.
"""

from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import SAFE, UNKNOWN

# The sides of the grid, in cells, and the places in which each is tried.
SMALLEST, GROWTH, SIZES = 9, 6, 2
SHIFTS = 3


class Tiles:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.board = self.counter.board

    def settle(self, with_total: bool) -> bool:
        """Put certain cells on the board while the budget lasts. False if no layout fits."""
        if not self._settle_pairs() or (with_total and not self._lone_clues_allow_total()):
            return False
        for size in range(SIZES):
            side = SMALLEST + size * GROWTH
            for shift in range(SHIFTS):
                if not self.counter.spend(40 * self.board.area):
                    return True
                if not self._settle_tiles(side, shift * side // SHIFTS, with_total):
                    return False
                if not self._settle_pairs():
                    return False
        return True

    def _settle_pairs(self) -> bool:
        board = self.board
        while True:
            before = board.trail_length
            if not (board.compare_pairs() and board.propagate()):
                return False
            if not self.counter.spend(100 * board.area) or board.trail_length == before:
                return True

    def _lone_clues_allow_total(self) -> bool:
        """Numbers that share no cell each need mines of their own, and safe cells of their own."""
        board, memory = self.board, Memory()
        taken = memory.ints(board.span)
        mines = safe = 0
        for cell in range(board.area):
            clue, shared = board.spots[cell], 0
            for side in range(8):
                shared += taken[clue + board.around[side]]
            if board.is_clue(clue) and not shared:
                mines += board.need(clue)
                safe += board.unknown_near[clue] - board.need(clue)
                for side in range(8):
                    near = clue + board.around[side]
                    taken[near] = board.state[near] == UNKNOWN
        return mines <= board.mines_left <= board.unknown - safe

    def _settle_tiles(self, side: int, offset: int, with_total: bool) -> bool:
        board, counter, mark = self.board, self.counter, self.board.trail_length
        for cell in range(board.area):
            row, column = cell // board.width + offset, cell % board.width + offset
            if (row % side < 2 or column % side < 2) and board.is_clue(board.spots[cell]):
                board.put(board.spots[cell], SAFE)
        # Weighing so many tiles against the total is dear, and its bounds tell nearly as much.
        if not counter.count(False) or (with_total and not counter.total_is_in_reach()):
            return False
        counter.weigh()
        board.undo(mark)
        counter.settle_certain()
        return board.propagate()
