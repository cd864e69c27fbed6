"""What to do next in a position."""

from minewise.coach.explanation import Explanation, conclusion, explain_step
from minewise.coach.messages import hints as say
from minewise.coach.messages.steps import SUMMARY, SUMMARY_TITLE
from minewise.coach.words import percent
from minewise.rules import EXPLODED, Cell, Position, cell_name
from minewise.solver import Deduction, Odds, best_move
from minewise.solver.reasons import prove_safe

# Counting the mines left can rest on dozens of steps, which nobody wants to read.
_MOST_EARLIER_STEPS = 6


def next_step(position: Position, odds: Odds) -> list[Explanation]:
    """A wrong flag, else the way to a safe cell, else the best guess."""
    known = with_right_flags_known(position, odds)
    if wrong := frozenset(filter(position.is_flagged, odds.safe)):
        deduction = prove_safe(known, wrong)
        place = cell_name(min(wrong & deduction.safe))
        warning = Explanation(say.WRONG_FLAG_TITLE, say.WRONG_FLAG_AT.format(place=place))
        return [warning, *explain_proof(known, deduction)]
    if odds.safe:
        return explain_proof(known, prove_safe(known, odds.safe))
    if (best := best_move(position)) is None:
        return [Explanation(say.CLEARED_TITLE, say.CLEARED)]
    title, guess = say.NO_SAFE_CELL_TITLE, say.BEST_AT
    if odds.estimated:
        title, guess = say.NONE_FOUND_TITLE, say.BEST_AT_ESTIMATED
    risk = percent(chance_at(odds, best))
    return [Explanation(title, guess.format(place=cell_name(best), risk=risk))]


def chance_at(odds: Odds, cell: Cell) -> float:
    return odds.probabilities[cell[0]][cell[1]] or 0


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
