"""A deduction and the steps that lead to it, in words, from the first that the player lacks."""

from minewise.coach.explanation import Explanation, conclusion, explain_step
from minewise.coach.messages.steps import SUMMARY, SUMMARY_TITLE
from minewise.rules import EXPLODED, Cell, Position
from minewise.solver import Deduction, Odds

# Counting the mines left can rest on dozens of steps, which nobody wants to read.
_MOST_EARLIER_STEPS = 6


def with_right_flags_known(position: Position, odds: Odds) -> Position:
    """Flags on cells that the numbers prove to be mines become known mines, which need no step."""
    cells = bytearray(position.cells)
    for cell in filter(position.is_flagged, odds.mines):
        cells[position.size.index(cell)] = EXPLODED
    return Position(position.size, bytes(cells))


def explain_proof(position: Position, deduction: Deduction) -> list[Explanation]:
    """The steps that lead to the deduction, then the deduction. Many steps are summed up as one."""
    earlier = deduction.steps[:-1]
    if len(earlier) <= _MOST_EARLIER_STEPS:
        return [explain_step(position, step) for step in (*earlier, deduction)]
    mines = frozenset[Cell]().union(*(step.mines for step in earlier))
    safe = frozenset[Cell]().union(*(step.safe for step in earlier))
    text = SUMMARY.format(count=len(earlier))
    clues = frozenset(clue for step in earlier for clue in step.clues)
    marks = dict.fromkeys(("shared", "known", "cleared"), frozenset[Cell]())
    marks |= {"clue": clues, "mine": mines, "safe": safe}
    first = Explanation(SUMMARY_TITLE, text, conclusion(mines, safe), marks)
    return [first, explain_step(position, deduction)]
