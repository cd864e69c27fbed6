"""Fields that can be cleared by deduction alone."""

from dataclasses import dataclass
from enum import StrEnum

from minewise.rules import Cell, Draws, InputError, Layout, Size
from minewise.rules.errors import wrong_type
from minewise.rules.size import check_size, require_safe_cell
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET


class Grade(StrEnum):
    """The hardest deduction that a field needs: from one number, from two, or from more."""

    BASIC = "basic"
    PATTERNS = "patterns"
    ADVANCED = "advanced"


class NoFieldError(InputError):
    """No no-guess field of this size and grade was found within the budget."""


@dataclass(frozen=True, slots=True)
class NoGuessField:
    layout: Layout
    start: Cell
    grade: Grade


def no_guess_field(size: Size, seed: str, grade: str | None = None) -> NoGuessField:
    """A field that deduction clears from its start cell. Without a grade, it may have any.

    A seed gives the same field each time, but a later release may make a better one from it.
    """
    check_size(size)
    if not isinstance(grade, str | None):
        raise wrong_type("grade", "'basic', 'patterns', 'advanced' or None", grade)
    in_order = list(Grade)
    if grade is not None and grade not in in_order:
        raise InputError(f"{grade!r} is not a grade. Use basic, patterns or advanced.")
    require_safe_cell(size)
    grades = range(len(in_order))
    if grade is not None:
        grades = grades[in_order.index(Grade(grade)) :][:1]
    draws = Draws(f"no-guess:{seed}")
    start = draws.below(size.area)
    made = engine_for(size).make_field(size.mines, start, grades, draws.word(), BUDGET)
    if made is None:
        kind = f"{grade} field" if grade else "field"
        advice = "another grade or mine count" if grade else "fewer mines"
        raise NoFieldError(f"Found no {kind} of size {size} that needs no guess. Try {advice}.")
    mines, hardest = made
    return NoGuessField(Layout(size, mines), size.cell(start), in_order[hardest])
