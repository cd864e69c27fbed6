"""What follows from only some of a position's numbers."""

from collections.abc import Callable, Iterable

from minewise.rules import Cell, Position
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.kernel.states import MINE, SAFE

_NUMBERS_HIDDEN = bytes.maketrans(bytes(range(9)), bytes([SAFE]) * 9)
# One trial may take only a share of the steps left, so that a hard one leaves room for the rest.
_SHARES = 8


class Trials:
    """Tries sets of clues against one position. All its trials share one budget.

    A trial that runs out of steps may miss a conflict or a certain cell, but never invents one.
    """

    def __init__(
        self, position: Position, mines: Iterable[Cell] = (), safe: Iterable[Cell] = ()
    ) -> None:
        self._position = position
        self._engine = engine_for(position.size)
        self._blank = bytearray(position.cells.translate(_NUMBERS_HIDDEN))
        for state, cells in ((MINE, mines), (SAFE, safe)):
            for cell in cells:
                self._blank[position.size.index(cell)] = state
        self._steps_left = BUDGET

    @property
    def spent(self) -> bool:
        return self._steps_left <= 0

    def fits(self, clues: Iterable[Cell], with_total: bool) -> bool:
        size, cells = self._position.size, self._blank.copy()
        for row, column in clues:
            index = row * size.width + column
            cells[index] = self._position.cells[index]
        fits = self._engine.count(bytes(cells), size.mines, with_total, self._steps_left // _SHARES)
        self._steps_left -= self._engine.steps() + 20 * size.area
        return fits

    def settled(self, clues: Iterable[Cell], with_total: bool, chance: int) -> frozenset[Cell]:
        """The cells to which these clues give this chance of a mine: 0 or 1."""
        return self._engine.certain(chance) if self.fits(clues, with_total) else frozenset()

    def fewest(self, clues: list[Cell], suffice: Callable[[list[Cell]], bool]) -> list[Cell]:
        """Drop clues, last first, for as long as the rest suffice: by halves, then more finely."""
        chunk = len(clues)
        while chunk:
            for start in reversed(range(0, len(clues), chunk)):
                rest = clues[:start] + clues[start + chunk :]
                if not self.spent and suffice(rest):
                    clues = rest
            chunk //= 2
        return clues
