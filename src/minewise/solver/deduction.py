"""A step of reasoning, as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from minewise.rules import Cell


class Technique(StrEnum):
    """From the simplest to the hardest."""

    ALL_MINES = "all-mines"
    """A number touches just as many covered cells as it has mines."""
    SATISFIED = "satisfied"
    """A number's mines are all found, so its other neighbours are safe."""
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    PAIR = "pair"
    """Any other two numbers compared."""
    CHAIN = "chain"
    """Three numbers or more, taken together."""
    MINE_COUNT = "mine-count"


DIFFICULTY = {technique: rank for rank, technique in enumerate(Technique)}
"""For comparing techniques, which as strings would sort by their spelling."""


@dataclass(frozen=True)
class Deduction:
    """What the `clues` prove by one technique, given the cells that the steps in `needs` settled.

    Where two numbers are compared, the one that lacks fewer mines comes first.
    """

    technique: Technique
    clues: tuple[Cell, ...]
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    needs: tuple[Deduction, ...] = field(default=(), compare=False, repr=False)

    @property
    def steps(self) -> list[Deduction]:
        """All the steps that lead here, each after those that it needs, and this one last."""
        ordered: dict[Deduction, None] = {}
        # Not recursive: on a large field, a line of steps can be thousands long.
        waiting = [self]
        while waiting:
            if earlier := [step for step in waiting[-1].needs if step not in ordered]:
                waiting += reversed(earlier)
            else:
                ordered[waiting.pop()] = None
        return list(ordered)
