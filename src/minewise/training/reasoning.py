"""Follows what a player has worked out in a game, to say which new idea each move needed.

Whatever single numbers settle is taken as within reach. Anything harder counts as known only once
a move has shown that the player saw it, so a pattern is charged once, however many moves it gives.
"""

from collections.abc import Collection, Iterator

from minewise.coach.review.knowledge import Knowledge
from minewise.rules import COVERED, Cell, Position, Size, distance
from minewise.solver import Deduction, Technique
from minewise.solver.clues import Clue, Clues
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.patterns import comparisons

# A game's work is capped in the solver's steps. Walking a cell or a number costs about so many.
_STEPS_A_CELL, _STEPS_A_NUMBER = BUDGET // 5_000_000, BUDGET // 100_000
_SHARES = 8


class Reasoning:
    """Ask about each move before it is made, then let it `see` what the move revealed."""

    def __init__(self, size: Size) -> None:
        self._size = size
        self._known = Knowledge(size)
        self._used: set[int] = set()
        self._steps_left = BUDGET

    def see(self, position: Position, revealed: Collection[Cell]) -> None:
        self._known.see(position.cells, self._indexes(revealed))

    def has_used(self, cells: Collection[Cell]) -> bool:
        """Whether the reasoning behind earlier moves settled all these cells too."""
        return self._used.issuperset(self._indexes(cells))

    def follow(self, position: Position, cell: Cell, mine: bool) -> Technique | None:
        """The hardest new idea that shows the cell to be a mine, or safe. It is then used.

        None if nothing shows that, or if the game has been too much work.
        """
        technique, steps = self._proof(position, [cell], mine, cell)
        for step in steps:
            safe, mines = self._indexes(step.safe), self._indexes(step.mines)
            self._known.learn(safe, mines)
            self._used.update(safe, mines)
        if technique and not steps:
            self._use_a_number_beside(position, self._indexes([cell])[0])
        return technique

    def missed(
        self, position: Position, cells: Collection[Cell], mine: bool, near: Cell
    ) -> Technique | None:
        """The hardest idea in the simplest proof that one of the cells is a mine, or safe."""
        return self._proof(position, cells, mine, near)[0]

    def _proof(
        self, position: Position, cells: Collection[Cell], mine: bool, near: Cell
    ) -> tuple[Technique | None, list[Deduction]]:
        known, indexes = self._known, self._indexes(cells)
        if not (known.mines if mine else known.safe).isdisjoint(indexes):
            return Technique.ALL_MINES if mine else Technique.SATISFIED, []
        if self._steps_left <= 0 or (known.safe if mine else known.mines).issuperset(indexes):
            return None, []
        at = self._size.cell
        linked = sorted(known.linked_numbers(indexes).items())
        live = (Clue(at(index), lacks, set(map(at, unknown))) for index, (lacks, unknown) in linked)
        clues, wanted = Clues.only(position, live), frozenset(cells)
        for step in self._steps(clues, wanted, near):
            clues.learn(step)
            if wanted & (step.mines if mine else step.safe):
                steps = step.steps
                return max((each.technique for each in steps), key=DIFFICULTY.__getitem__), steps
        if clues.found.keys() >= wanted:
            return None, []
        return self._by_counting(clues, wanted, mine)

    def _steps(self, clues: Clues, wanted: frozenset[Cell], near: Cell) -> Iterator[Deduction]:
        """Comparisons, each with what single numbers make of it.

        As in a hint, one that settles a wanted cell outright comes before a simpler way round.
        """

        def effort(step: Deduction) -> tuple[bool, int, int]:
            is_roundabout = wanted.isdisjoint(step.safe | step.mines)
            return is_roundabout, DIFFICULTY[step.technique], distance(step.clues[0], near)

        while self._steps_left > 0 and (found := sorted(comparisons(clues), key=effort)):
            self._steps_left -= _STEPS_A_NUMBER * len(clues.live)
            for step in found:
                yield step
                while single := _by_one_number(clues):
                    yield single

    def _by_counting(
        self, clues: Clues, wanted: frozenset[Cell], mine: bool
    ) -> tuple[Technique | None, list[Deduction]]:
        """A chain, or else the mine count, with all else that it settles."""
        position, size, found = clues.position, self._size, clues.found
        cells, engine = position.cells, engine_for(size)
        linked = {cell for clue in clues.live.values() for cell in clue.unknown}
        for technique, with_total in ((Technique.CHAIN, False), (Technique.MINE_COUNT, True)):
            engine.count(cells, size.mines, with_total, max(self._steps_left, 0) // _SHARES)
            self._steps_left -= engine.steps() + _STEPS_A_CELL * size.area
            safe, mines = engine.certain(0), engine.certain(1)
            if not wanted.isdisjoint(mines if mine else safe):
                if not with_total:
                    safe, mines = safe & linked, mines & linked
                return technique, [
                    Deduction(technique, (), safe.difference(found), mines.difference(found))
                ]
        return None, []

    def _use_a_number_beside(self, position: Position, index: int) -> None:
        """The number that settled a cell settled its other neighbours too."""
        around, cells, known = self._size.around, position.cells, self._known
        for number in around[index]:
            if cells[number] < COVERED and known.is_settled(number):
                self._used.update(around[number])
                return

    def _indexes(self, cells: Collection[Cell]) -> list[int]:
        width = self._size.width
        return [row * width + column for row, column in cells]


def _by_one_number(clues: Clues) -> Deduction | None:
    for clue in clues.live.values():
        if not clue.lacks:
            return clues.deduce(Technique.SATISFIED, [clue.cell], safe=clue.unknown)
        if clue.lacks == len(clue.unknown):
            return clues.deduce(Technique.ALL_MINES, [clue.cell], mines=clue.unknown)
    return None
