"""What is certain so far in a game, kept up to date at a cost that follows the cells opened.

A cell that is certain stays so, whatever is opened later. One number or two prove nearly every
move of a sound game, so the solver, whose work grows with the field, is seldom asked.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from minewise.rules import EXPLODED, Size


@dataclass(slots=True)
class _Clue:
    lacks: int
    unknown: set[int]


class Knowledge:
    """Cells are indexes in reading order. Flags are never looked at."""

    def __init__(self, size: Size) -> None:
        self.safe: set[int] = set()
        self.mines: set[int] = set()
        self._around = size.around
        self._clues: dict[int, _Clue] = {}
        self._unread: set[int] = set()
        self._uncompared: set[int] = set()

    def see(self, cells: bytes, revealed: list[int]) -> None:
        """Take in the cells that a move has revealed, and all that single numbers then settle."""
        for cell in revealed:
            self._settle(cell, is_mine=cells[cell] == EXPLODED)
        for cell in revealed:
            around = set(self._around[cell]) - self.safe
            if cells[cell] != EXPLODED and (unknown := around - self.mines):
                self._clues[cell] = _Clue(cells[cell] - len(around) + len(unknown), unknown)
                self._unread.add(cell)
        self._read_numbers()

    def learn(self, safe: Iterable[int], mines: Iterable[int]) -> None:
        """Take in what harder reasoning has proven."""
        for cells, is_mine in ((safe, False), (mines, True)):
            for cell in cells:
                self._settle(cell, is_mine)
        self._read_numbers()

    def is_settled(self, number: int) -> bool:
        """Whether all around an open cell is certain."""
        return number not in self._clues

    def linked_numbers(self, cells: Iterable[int]) -> dict[int, tuple[int, set[int]]]:
        """The numbers that bear on these cells, however remotely: what each lacks, and where."""
        linked: dict[int, tuple[int, set[int]]] = {}
        waiting = list(cells)
        reached = set(waiting)
        for cell in waiting:
            for near in self._around[cell]:
                if near not in linked and (clue := self._clues.get(near)) and cell in clue.unknown:
                    linked[near] = clue.lacks, clue.unknown
                    waiting += clue.unknown - reached
                    reached |= clue.unknown
        return linked

    def compare_numbers(self) -> None:
        """Settle all that any two numbers do."""
        while self._uncompared:
            cell = self._uncompared.pop()
            if (clue := self._clues.get(cell)) is None:
                continue
            linked = {near for unknown in clue.unknown for near in self._around[unknown]}
            for other in [self._clues[near] for near in linked if near in self._clues]:
                low, high = (clue, other) if clue.lacks <= other.lacks else (other, clue)
                if high.unknown > low.unknown and high.lacks == low.lacks:
                    low, high = high, low
                mines = high.unknown - low.unknown
                if len(mines) == high.lacks - low.lacks and high.unknown != low.unknown:
                    self.learn(low.unknown - high.unknown, mines)

    def _settle(self, cell: int, is_mine: bool) -> None:
        if cell in self.safe or cell in self.mines:
            return
        (self.mines if is_mine else self.safe).add(cell)
        for near in self._around[cell]:
            if clue := self._clues.get(near):
                clue.lacks -= is_mine
                clue.unknown.remove(cell)
                self._unread.add(near)

    def _read_numbers(self) -> None:
        while self._unread:
            cell = self._unread.pop()
            clue = self._clues[cell]
            if not clue.unknown:
                del self._clues[cell]
            elif clue.lacks in (0, len(clue.unknown)):
                is_mine = clue.lacks > 0
                for unknown in list(clue.unknown):
                    self._settle(unknown, is_mine)
            else:
                self._uncompared.add(cell)
