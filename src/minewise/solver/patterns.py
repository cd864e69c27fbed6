"""Deductions from two numbers, and the named patterns along a wall."""

from collections.abc import Iterator

from minewise.solver.clues import Clue, Clues
from minewise.solver.deduction import Deduction, Technique

_NAMED_PAIRS = {(1, 1): Technique.ONE_ONE, (1, 2): Technique.ONE_TWO}
_LONG_PATTERNS = {(1, 2, 1): Technique.ONE_TWO_ONE, (1, 2, 2, 1): Technique.ONE_TWO_TWO_ONE}


def comparisons(clues: Clues) -> list[Deduction]:
    """All that two numbers settle. A long pattern stands in for the pairs inside it."""
    long = list(_long_patterns(clues))
    inside = {(first, second) for step in long for first in step.clues for second in step.clues}
    return long + [step for step in _pairs(clues) if step.clues not in inside]


def _pairs(clues: Clues) -> Iterator[Deduction]:
    for low in clues.live.values():
        for cell in clues.touching(low.unknown):
            high = clues.live[cell]
            # The cells that they share hold at most the low one's mines. If the high one's own
            # cells are only just enough for the rest, they are mines, and the low one's own cells
            # are safe.
            mines = high.unknown - low.unknown
            if len(mines) != high.lacks - low.lacks or high.unknown == low.unknown:
                continue
            safe = low.unknown - high.unknown
            name = _NAMED_PAIRS.get((low.lacks, high.lacks)) if _on_a_wall([low, high]) else None
            order = (low.cell, high.cell) if mines else (high.cell, low.cell)
            yield clues.deduce(name or Technique.PAIR, order, safe, mines)


def _long_patterns(clues: Clues) -> Iterator[Deduction]:
    for (row, column), first in clues.live.items():
        if first.lacks != 1:
            continue
        for down, across in ((0, 1), (1, 0)):
            for numbers, technique in _LONG_PATTERNS.items():
                cells = [(row + at * down, column + at * across) for at in range(len(numbers))]
                line = [clues.live[cell] for cell in cells if cell in clues.live]
                if tuple(clue.lacks for clue in line) != numbers or not _on_a_wall(line):
                    continue
                if any(len(two.unknown) != 3 for two in line[1:-1]):
                    continue
                # Each 2 has a mine in its one cell that the 1 beside it does not touch.
                mines = (line[1].unknown - line[0].unknown) | (line[-2].unknown - line[-1].unknown)
                safe = (line[0].unknown | line[-1].unknown) - mines
                yield clues.deduce(technique, cells, safe, mines)


def _on_a_wall(line: list[Clue]) -> bool:
    """Whether the clues stand side by side, with all their unknown cells along one side."""
    (row, column), (next_row, next_column) = line[0].cell, line[1].cell
    if abs(row - next_row) + abs(column - next_column) != 1:
        return False
    axis = 0 if row == next_row else 1
    sides = {cell[axis] for clue in line for cell in clue.unknown}
    return len(sides) == 1 and line[0].cell[axis] not in sides
