"""What to do next in a position."""

from minewise.coach.telling import Telling, tell
from minewise.coach.words import counted, percent, places
from minewise.rules import Position, cell_name
from minewise.solver import Deduction, Odds, best_move
from minewise.solver.reasons import is_flagged_already, prove_safe

# Counting the mines left can rest on dozens of steps, which nobody wants to read.
_MOST_EARLIER_STEPS = 5


def next_step(position: Position, odds: Odds) -> list[Telling]:
    """A wrong flag, else the way to a safe cell, else the best guess."""
    if wrong := frozenset(filter(position.is_flagged, odds.safe)):
        deduction = prove_safe(position, wrong)
        warning = Telling(
            "A wrong flag", f"No mine is at {cell_name(min(wrong & deduction.safe))}."
        )
        return [warning, *_walk(position, deduction)]
    if odds.safe:
        return _walk(position, prove_safe(position, odds.safe))
    if (best := best_move(position)) is None:
        return [Telling("Cleared", "Every safe cell is open.")]
    risk = percent(odds.probabilities[best[0]][best[1]] or 0)
    title, about = ("No safe cell found", "about ") if odds.estimated else ("No cell is safe", "")
    guess = f"The best guess is {cell_name(best)}, where the chance of a mine is {about}{risk}."
    return [Telling(title, guess)]


def _walk(position: Position, deduction: Deduction) -> list[Telling]:
    """The steps to the deduction, but not those that the player has flagged."""
    earlier = [step for step in deduction.steps[:-1] if not is_flagged_already(position, step)]
    if len(earlier) <= _MOST_EARLIER_STEPS:
        return [tell(position, step) for step in (*earlier, deduction)]
    cells = {cell for step in earlier for cell in step.mines | step.safe}
    settled = f"{len(earlier)} simpler steps settle {counted(len(cells), 'cell')}: {places(cells)}."
    return [Telling("First", settled), tell(position, deduction)]
