"""The unknown cells that touch numbers, made ready for counting.

Cells that touch the same numbers are interchangeable, so they merge into one *box*. Boxes linked
through shared numbers form a *part*, and parts affect each other only through the total of mines.
Within a part the boxes are put in an order that keeps few numbers half met at any time, since the
work of the sweep grows exponentially with that count.
"""

from minewise.solver.kernel.board import Board
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import UNKNOWN


class Border:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory = Memory()
        area = self.board.area
        # By spot: a cell's box, or a clue's place in `clues`; -1 for neither.
        self.place = self.memory.ints(self.board.span)
        for spot in range(self.board.span):
            self.place[spot] = -1
        self.clues = self.memory.ints(area)
        self.cells = self.memory.ints(area)
        # Each box and each clue has eight slots for those that it touches, and a count of them.
        self.box_clues = self.memory.ints(8 * area + 8)
        self.box_degree = self.memory.ints(area + 1)
        self.clue_boxes = self.memory.ints(8 * area)
        self.clue_degree = self.memory.ints(area)
        self.box_size = self.memory.ints(area)
        # Part p is order[part_start[p]:part_start[p + 1]].
        self.order = self.memory.ints(area)
        self.part_start = self.memory.ints(area + 1)
        self.ordered = self.memory.ints(area)
        self.unordered = self.memory.ints(area)
        self.begun = self.memory.ints(area)
        self.seen = self.memory.ints(area)
        self.half_met = self.memory.ints(area)
        self.parts = self.boxes = self.clue_count = self.cell_count = self.visit = 0

    def survey(self) -> None:
        board = self.board
        for at in range(self.clue_count):
            self.place[self.clues[at]] = -1
        for at in range(self.cell_count):
            self.place[self.cells[at]] = -1
        self.parts = self.boxes = self.clue_count = self.cell_count = self.visit = 0
        state, unknown_near = board.state, board.unknown_near
        for spot in range(board.spots[0], board.spots[board.area - 1] + 1):
            # One test in place of two, as the processor often mispredicts each of those.
            if (state[spot] - 9) * unknown_near[spot] < 0 and self.place[spot] < 0:
                clue = self._enlist(spot)
                while clue < self.clue_count:
                    self._box_around(clue)
                    clue += 1
                # The last clue found is the farthest from the first, so it lies at an end.
                self._order_part(self.clue_count - 1)
                self.parts += 1
                self.part_start[self.parts] = self.boxes

    def _enlist(self, spot: int) -> int:
        if self.place[spot] < 0:
            clue = self.place[spot] = self.clue_count
            self.clue_count += 1
            self.clues[clue] = spot
            self.clue_degree[clue] = self.unordered[clue] = self.begun[clue] = self.seen[clue] = 0
        return self.place[spot]

    def _box_around(self, clue: int) -> None:
        board, first = self.board, self.boxes
        for side in range(8):
            spot = self.clues[clue] + board.around[side]
            if board.state[spot] != UNKNOWN or self.place[spot] >= 0:
                continue
            new, degree = self.boxes, 0
            for way in range(8):
                if board.state[spot + board.around[way]] <= 8:
                    self.box_clues[8 * new + degree] = self._enlist(spot + board.around[way])
                    degree += 1
            self.box_degree[new] = degree
            # A box with the same clues touches this one, so it can only have been made just now.
            box = first
            while not self._alike(box, new):
                box += 1
            if box == new:
                self._add_box()
            self.box_size[box] += 1
            self.place[spot], self.cells[self.cell_count] = box, spot
            self.cell_count += 1

    def _alike(self, box: int, other: int) -> bool:
        if self.box_degree[box] != self.box_degree[other]:
            return False
        at = self.box_degree[box] - 1
        while at >= 0 and self.box_clues[8 * box + at] == self.box_clues[8 * other + at]:
            at -= 1
        return at < 0

    def _add_box(self) -> None:
        box = self.boxes
        self.boxes += 1
        self.box_size[box] = self.ordered[box] = 0
        for at in range(self.box_degree[box]):
            clue = self.box_clues[8 * box + at]
            self.clue_boxes[8 * clue + self.clue_degree[clue]] = box
            self.clue_degree[clue] += 1
            self.unordered[clue] += 1

    def _order_part(self, first: int) -> None:
        """Again and again, finish the half-met clue that begins the fewest others."""
        done, waiting = self.part_start[self.parts], 1
        self.half_met[0], self.begun[first] = first, 1
        while done < self.boxes:
            kept, clue, least = 0, -1, 1 << 20
            for at in range(waiting):
                other = self.half_met[at]
                if self.unordered[other]:
                    self.half_met[kept] = other
                    kept += 1
                    if least > 0:
                        cost = self._begins(other)
                        if cost < least:
                            clue, least = other, cost
            waiting = kept
            for at in range(self.clue_degree[clue]):
                box = self.clue_boxes[8 * clue + at]
                if self.ordered[box]:
                    continue
                self.ordered[box], self.order[done] = 1, box
                done += 1
                for slot in range(self.box_degree[box]):
                    other = self.box_clues[8 * box + slot]
                    self.unordered[other] -= 1
                    if not self.begun[other]:
                        self.begun[other], self.half_met[waiting] = 1, other
                        waiting += 1

    def _begins(self, clue: int) -> int:
        self.visit += 1
        count = 0
        for at in range(self.clue_degree[clue]):
            box = self.clue_boxes[8 * clue + at]
            if not self.ordered[box]:
                for slot in range(self.box_degree[box]):
                    other = self.box_clues[8 * box + slot]
                    if not self.begun[other] and self.seen[other] != self.visit:
                        self.seen[other] = self.visit
                        count += 1
        return count
