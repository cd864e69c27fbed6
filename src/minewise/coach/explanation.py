"""One step of reasoning in words, with the marks to draw for it."""

from dataclasses import dataclass, field

from minewise.coach.messages import steps as say
from minewise.coach.reasons import StepInPosition
from minewise.coach.words import extent, places, sentences
from minewise.rules import Cell, Position
from minewise.solver import Deduction


@dataclass(frozen=True)
class Explanation:
    """`marks` has the cells for each of `clue`, `shared`, `mine` and `safe`.

    It also has what earlier steps settled: `known` mines and `cleared` cells. A hint may
    also shade an `area`, or mark a `guess`.
    """

    title: str
    text: str
    verdict: str = ""
    marks: dict[str, frozenset[Cell]] = field(default_factory=dict)

    @property
    def whereabouts(self) -> str:
        """Where the marks are, for a screen reader."""
        if area := self.marks.get("area"):
            return say.SHADED.format(area=extent(area))
        drawn = [(message, self.marks.get(mark)) for mark, message in say.MARKED.items()]
        return sentences(*(text.format(places=places(cells)) for text, cells in drawn if cells))


def explain_step(position: Position, step: Deduction) -> Explanation:
    placed, title = StepInPosition(position, step), say.TITLES[step.technique]
    return Explanation(title, placed.reason(), conclusion(step.mines, step.safe), placed.marks())


def conclusion(mines: frozenset[Cell], safe: frozenset[Cell]) -> str:
    return say.CONCLUSIONS.get((min(len(mines), 2), min(len(safe), 2)), "")
