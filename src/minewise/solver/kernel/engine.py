"""The kernel's interface: positions go in as bytes, and Python values come out.

An engine serves one width and height, and keeps its arrays from one call to the next.
"""

from minewise.rules import Cell
from minewise.solver.kernel.board import Board
from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.guesser import Guesser
from minewise.solver.kernel.maker import Maker
from minewise.solver.kernel.states import MINE, UNKNOWN
from minewise.solver.kernel.tiles import Tiles
from minewise.solver.kernel.tosses import Tosses

# Ample for a position from play, which should not pay for tiles.
FIRST_TRY_STEPS = 40_000_000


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
        counter.allow(min(steps // 4, FIRST_TRY_STEPS))
        fits = counter.count(with_total)
        if fits and not counter.exact:
            # Cells that are settled cheaply often break a hard part into easy ones.
            counter.budget = steps // 2
            fits = Tiles(counter).settle(with_total)
            counter.budget = steps
            fits = fits and counter.count(with_total)
        counter.budget = steps
        if fits:
            counter.weigh()
        self._release()
        return fits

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
        self.counter.settle_certain()
        board.propagate()
        spot = board.spots[cell]
        return board.state[spot] == UNKNOWN and Tosses(self.counter).is_toss(spot)

    def guess(self) -> Cell:
        """The best guess in an exactly weighed position with uncertain cells but no safe one."""
        if self.guesser is None:
            self.guesser = Guesser(self.counter)
        spot = self.guesser.choose()
        self._release()
        return self.names[self.board.cell_at[spot]]

    def make_field(
        self, mines: int, start: int, grades: range, seed: int, steps: int
    ) -> tuple[frozenset[Cell], int] | None:
        """A no-guess field's mines and its grade, or None if the steps run out."""
        if self.maker is None:
            self.maker = Maker(self.counter)
        board, maker, found = self.board, self.maker, []
        self.counter.allow(steps)
        made = maker.make(mines, start, min(grades), max(grades), seed)
        self._release()
        if not made:
            return None
        for cell in range(board.area):
            if maker.mined[board.spots[cell]]:
                found.append(self.names[cell])
        return frozenset(found), maker.grade

    def _release(self) -> None:
        """An engine may be kept for long, so it must not hold on to a hard position's memory."""
        self.counter.sweep.cut_back(0, 0, 0)
