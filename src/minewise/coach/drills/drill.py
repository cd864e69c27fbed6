"""A drill as data: all that a page needs to judge any answer by itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from minewise.coach.ideas import CHORDS, FLAGS, GUESSING
from minewise.coach.telling import Telling
from minewise.coach.words import counted, joined
from minewise.rules import FLAGGED, Cell, Field, Layout, Position
from minewise.solver import Technique

Reason = tuple[Telling, ...]

_PATTERNS = (Technique.ONE_ONE, Technique.ONE_TWO, Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE)
_OPENINGS: dict[str, str] = {
    Technique.ALL_MINES: "Find a number with no spare cells.",
    Technique.SATISFIED: "Find a number that has all its mines.",
    **{pattern: f"Find the {pattern}." for pattern in _PATTERNS},
    Technique.PAIR: "Compare two numbers that share cells.",
    Technique.CHAIN: "Follow three or four numbers.",
    Technique.MINE_COUNT: "Count the mines left.",
}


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

    def as_json(self) -> dict[str, object]:
        """Cells become indexes in reading order."""
        size = self.position.size

        def indexes(cells: Iterable[Cell]) -> list[int]:
            return sorted(map(size.index, cells))

        def drawn(marks: Mapping[str, frozenset[Cell]]) -> dict[str, list[int]]:
            return {mark: indexes(cells) for mark, cells in marks.items() if cells}

        def told(reason: Reason) -> list[dict[str, object]]:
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
            "answer": told(self.answer),
            "reasons": {size.index(cell): told(why) for cell, why in self.reasons.items()},
            "odds": {size.index(cell): risk for cell, risk in self.odds.items()},
            "lead": drawn(self.lead),
        }


def task_for(idea: str, position: Position, safe: int, mines: int) -> str:
    """What to do, given how many safe cells and mines are asked for."""
    if idea == FLAGS:
        return "One of these flags is wrong. Lift it."
    if idea == CHORDS:
        return f"Open {counted(safe, 'cell')} with one chord."
    trust = " The flags are right: subtract them." if idea in _PATTERNS else " The flags are right."
    if FLAGGED not in position.cells:
        trust = ""
    if idea == GUESSING:
        return f"No cell is certain. Open one with the lowest risk.{trust}"
    moves = [mines and f"flag {counted(mines, 'mine')}", safe and f"open {counted(safe, 'cell')}"]
    return f"{_OPENINGS[idea]} Then {joined(move for move in moves if move)}.{trust}"


def cells_of(position: Position) -> list[Cell]:
    return [position.size.cell(index) for index in range(position.size.area)]


def settled(
    position: Position, layout: Layout, cells: Iterable[Cell], opening: bool = True
) -> Position:
    """The position with the mines among these cells flagged, and the others unflagged or opened."""
    played = Field(position.size, layout)
    played.cells[:] = position.cells
    for cell in cells:
        played.set_flag(cell, planted=cell in layout.mines)
        if opening:
            played.reveal(cell)
    return played.position
