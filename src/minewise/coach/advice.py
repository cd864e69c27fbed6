"""What to do next in a position."""

from minewise.coach.telling import Telling, findings, tell
from minewise.coach.words import percent
from minewise.rules import EXPLODED, Cell, Position, cell_name
from minewise.solver import Deduction, Odds, best_move
from minewise.solver.reasons import prove_safe

# Counting the mines left can rest on dozens of steps, which nobody wants to read.
_MOST_EARLIER_STEPS = 6


def next_step(position: Position, odds: Odds) -> list[Telling]:
    """A wrong flag, else the way to a safe cell, else the best guess."""
    known = with_right_flags_known(position, odds)
    if wrong := frozenset(filter(position.is_flagged, odds.safe)):
        deduction = prove_safe(known, wrong)
        warning = Telling(
            "A wrong flag", f"No mine is at {cell_name(min(wrong & deduction.safe))}."
        )
        return [warning, *walk(known, deduction)]
    if odds.safe:
        return walk(known, prove_safe(known, odds.safe))
    if (best := best_move(position)) is None:
        return [Telling("Cleared", "Every safe cell is open.")]
    risk = percent(chance_at(odds, best))
    title, about = ("No safe cell found", "about ") if odds.estimated else ("No cell is safe", "")
    guess = f"The best guess is {cell_name(best)}, where the chance of a mine is {about}{risk}."
    return [Telling(title, guess)]


def chance_at(odds: Odds, cell: Cell) -> float:
    return odds.probabilities[cell[0]][cell[1]] or 0


def with_right_flags_known(position: Position, odds: Odds) -> Position:
    """Flags on cells that the numbers prove to be mines become known mines, which need no step."""
    cells = bytearray(position.cells)
    for cell in filter(position.is_flagged, odds.mines):
        cells[position.size.index(cell)] = EXPLODED
    return Position(position.size, bytes(cells))


def walk(position: Position, deduction: Deduction) -> list[Telling]:
    """The steps to the deduction, and itself."""
    earlier = deduction.steps[:-1]
    if len(earlier) <= _MOST_EARLIER_STEPS:
        return [tell(position, step) for step in (*earlier, deduction)]
    mines = frozenset[Cell]().union(*(step.mines for step in earlier))
    safe = frozenset[Cell]().union(*(step.safe for step in earlier))
    text = f"{len(earlier)} simpler steps come first, each from one or two of the outlined numbers."
    clues = frozenset(clue for step in earlier for clue in step.clues)
    marks = dict.fromkeys(("shared", "known", "cleared"), frozenset[Cell]())
    marks |= {"clue": clues, "mine": mines, "safe": safe}
    first = Telling("What is certain so far", text, findings(mines, safe), marks)
    return [first, tell(position, deduction)]
