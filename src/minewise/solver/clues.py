"""A position's numbers, with the cells settled so far taken out of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minewise.rules import COVERED, EXPLODED, Cell, Position
from minewise.solver.deduction import Deduction, Technique


@dataclass(slots=True)
class Clue:
    cell: Cell
    lacks: int
    """Its number, less the mines known around it."""
    unknown: set[Cell]


class Clues:
    """Each settled cell remembers the step that settled it, so later steps can cite that."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.found: dict[Cell, Deduction] = {}
        self.live: dict[Cell, Clue] = {}
        self._touching: dict[Cell, list[Clue]] = {}
        size, cells, around = position.size, position.cells, position.size.around
        for index, state in enumerate(cells):
            if state < COVERED:
                continue
            cell = size.cell(index)
            for near in around[index]:
                if cells[near] < COVERED:
                    at = size.cell(near)
                    clue = self.live.get(at) or self.live.setdefault(
                        at, Clue(at, cells[near], set())
                    )
                    if state == EXPLODED:
                        clue.lacks -= 1
                    else:
                        clue.unknown.add(cell)
                        self._touching.setdefault(cell, []).append(clue)
        self.live = {cell: clue for cell, clue in sorted(self.live.items()) if clue.unknown}

    @classmethod
    def only(cls, position: Position, clues: Iterable[Clue]) -> Self:
        """Some of a position's numbers, from a caller that has them at hand already."""
        some = cls.__new__(cls)
        some.position, some.found, some._touching = position, {}, {}
        some.live = {clue.cell: clue for clue in clues}
        for clue in some.live.values():
            for cell in clue.unknown:
                some._touching.setdefault(cell, []).append(clue)
        return some

    def touching(self, cells: Iterable[Cell]) -> list[Cell]:
        """The clues beside any of these unknown cells."""
        return sorted({clue.cell for cell in cells for clue in self._touching.get(cell, ())})

    def deduce(
        self,
        technique: Technique,
        clues: Iterable[Cell],
        safe: Iterable[Cell] = (),
        mines: Iterable[Cell] = (),
    ) -> Deduction:
        """A step that cites the steps whose cells it takes for granted."""
        clues = tuple(clues)
        used: Iterable[Cell] = [near for clue in clues for near in self.position.neighbours(clue)]
        if technique == Technique.MINE_COUNT:
            used = self.found
        needs = dict.fromkeys(self.found[cell] for cell in used if cell in self.found)
        return Deduction(technique, clues, frozenset(safe), frozenset(mines), tuple(needs))

    def learn(self, step: Deduction) -> None:
        for cell in sorted(step.mines | step.safe):
            if cell not in self.found:
                self.found[cell] = step
                for clue in self._touching.pop(cell, ()):
                    clue.lacks -= cell in step.mines
                    clue.unknown.remove(cell)
                    if not clue.unknown:
                        del self.live[clue.cell]
