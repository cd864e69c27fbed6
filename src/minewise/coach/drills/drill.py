"""A drill as data: all that a page needs to judge any answer by itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from minewise.coach.explanation import Explanation
from minewise.coach.ideas import CHORDS, FLAGS, GUESSING
from minewise.coach.messages import drills as say
from minewise.coach.words import sentences, spelled
from minewise.rules import FLAGGED, Cell, Position
from minewise.solver import Technique

Reason = tuple[Explanation, ...]

_PATTERNS = (Technique.ONE_ONE, Technique.ONE_TWO, Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE)


@dataclass(frozen=True)
class Drill:
    """It is solved once every cell in `asked` is opened or flagged; a guess, once any is.

    No cell opens before that, since its number could settle cells that `reasons` calls uncertain.
    """

    idea: str
    task: str
    position: Position
    asked: frozenset[Cell]
    answer: Reason
    after: Position
    """What the field shows once it is solved."""
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    """With `safe`, every cell that is certain, asked or not."""
    reasons: Mapping[Cell, Reason] = field(default_factory=dict)
    """Why a cell is safe, a mine or neither, where `answer` does not tell."""
    odds: Mapping[Cell, int] = field(default_factory=dict)
    """For a guess, each cell's chance of a mine in percent."""
    lead: Mapping[str, frozenset[Cell]] = field(default_factory=dict)
    """What is marked from the outset, in a guided game."""
    one_move: bool = False
    """Whether any one cell of `asked` solves it, as in a puzzle."""

    def as_json(self) -> dict[str, object]:
        """Cells become indexes in reading order."""
        size = self.position.size

        def indexes(cells: Iterable[Cell]) -> list[int]:
            return sorted(map(size.index, cells))

        def drawn(marks: Mapping[str, frozenset[Cell]]) -> dict[str, list[int]]:
            return {mark: indexes(cells) for mark, cells in marks.items() if cells}

        def written(reason: Reason) -> list[dict[str, object]]:
            return [
                {"text": step.text, "verdict": step.verdict, "whereabouts": step.whereabouts}
                | {"marks": drawn(step.marks)}
                for step in reason
            ]

        return {
            "idea": self.idea,
            "task": self.task,
            "size": {"width": size.width, "height": size.height, "mines": size.mines},
            "cells": list(self.position.cells),
            "after": list(self.after.cells),
            "asked": indexes(self.asked),
            "safe": indexes(self.safe),
            "mines": indexes(self.mines),
            "answer": written(self.answer),
            "reasons": {size.index(cell): written(why) for cell, why in self.reasons.items()},
            "odds": {size.index(cell): risk for cell, risk in self.odds.items()},
            "lead": drawn(self.lead),
            "oneMove": self.one_move,
        }


def task_for(idea: str, position: Position, safe: int, mines: int) -> str:
    """What to do, given how many safe cells and mines are asked for."""
    if idea == FLAGS:
        return say.LIFT_THE_FLAG
    if idea == CHORDS:
        return say.CHORD.format(safe, count=spelled(safe))
    trust = say.SUBTRACT_FLAGS if idea in _PATTERNS else say.FLAGS_RIGHT
    if FLAGGED not in position.cells:
        trust = ""
    if idea == GUESSING:
        return sentences(say.GUESS, trust)
    play = say.THEN_PLAY[min(mines, 2), min(safe, 2)]
    moves = play.format(mines=spelled(mines), safe=spelled(safe))
    return sentences(say.FIND[Technique(idea)], moves, trust)
