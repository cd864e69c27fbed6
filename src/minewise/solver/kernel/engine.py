"""The kernel's one door: positions go in as bytes, and Python values come out.

An engine serves one width and height, and keeps its arrays from one call to the next.
"""

from minewise.rules import Cell
from minewise.solver.kernel.board import Board
from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.guesser import Guesser
from minewise.solver.kernel.maker import Maker
from minewise.solver.kernel.states import MINE, UNKNOWN
from minewise.solver.kernel.tosses import Tosses


class Engine:
    def __init__(self, width: int, height: int) -> None:
        self.board = Board(width, height)
        self.counter = Counter(self.board)
        self.names = [divmod(cell, width) for cell in range(width * height)]
        self.cells = b""
        self.guesser: Guesser | None = None
        self.maker: Maker | None = None

    def count(self, cells: bytes, mines: int, with_total: bool, steps: int) -> bool:
        """Weigh a position, for the questions below. False if no layout fits it."""
        if len(cells) != self.board.area:
            raise ValueError("These cells are not of the engine's size.")
        board, counter = self.board, self.counter
        self.cells = cells
        board.load(cells, mines)
        counter.allow(steps)
        if not counter.count(with_total):
            return False
        if not counter.exact:
            # Pairs of numbers still settle cells, and that may break the hard part up.
            mark = board.trail_length
            while board.compare_pairs():
                if not board.propagate():
                    return False
            if board.trail_length > mark and not counter.count(with_total):
                return False
        counter.weigh()
        return True

    def is_exact(self) -> bool:
        return self.counter.exact

    def steps(self) -> int:
        return self.counter.sweep.steps

    def probabilities(self) -> list[list[float | None]]:
        board, cells = self.board, self.cells
        rows: list[list[float | None]] = []
        # Runs of cells have the same chance, and can share one float object.
        last, shared = 0.0, 0.0
        for start in range(0, board.area, board.width):
            row: list[float | None] = [None] * board.width
            for column in range(board.width):
                if cells[start + column] > 8:
                    chance = self.counter.chance(board.spots[start + column])
                    if chance != last:
                        last, shared = chance, chance
                    row[column] = shared
            rows.append(row)
        return rows

    def certain(self, chance: float) -> frozenset[Cell]:
        """The covered cells whose chance is exactly this: 0 or 1."""
        board, cells, found = self.board, self.cells, []
        for cell in range(board.area):
            if UNKNOWN <= cells[cell] < MINE and self.counter.chance(board.spots[cell]) == chance:
                found.append(self.names[cell])
        return frozenset(found)

    def is_toss(self, cell: int) -> bool:
        """Whether the cell is in a 50/50 that no later move could settle."""
        board = self.board
        for each in range(board.area):
            spot = board.spots[each]
            if board.state[spot] == UNKNOWN and self.counter.chance(spot) == 1:
                board.put(spot, MINE)
        board.propagate()
        spot = board.spots[cell]
        return board.state[spot] == UNKNOWN and Tosses(self.counter).is_toss(spot)

    def guess(self) -> Cell:
        """The best guess in an exactly weighed position with uncertain cells but no safe one."""
        if self.guesser is None:
            self.guesser = Guesser(self.counter)
        return self.names[self.board.cell_at[self.guesser.choose()]]

    def make_field(
        self, mines: int, start: int, grades: range, seed: int, steps: int
    ) -> tuple[frozenset[Cell], int] | None:
        """A no-guess field's mines and its grade, or None if the steps run out."""
        if self.maker is None:
            self.maker = Maker(self.counter)
        board, maker, found = self.board, self.maker, []
        self.counter.allow(steps)
        if not maker.make(mines, start, min(grades), max(grades), seed):
            return None
        for cell in range(board.area):
            if maker.mined[board.spots[cell]]:
                found.append(self.names[cell])
        return frozenset(found), maker.grade
