"""Finds out why no layout fits a position."""

from minewise.rules import COVERED, EXPLODED, Cell, InputError, Position, cell_name
from minewise.solver.trial import Trials

_MOST_NAMED = 6


class NoLayoutError(InputError):
    """No layout fits a position. `clues` are open cells that cannot all be right."""

    def __init__(self, message: str, clues: tuple[Cell, ...] = ()) -> None:
        super().__init__(message)
        self.clues = clues


def no_layout_error(position: Position) -> NoLayoutError:
    size, trials = position.size, Trials(position)
    numbers = [size.cell(index) for index, state in enumerate(position.cells) if state < COVERED]
    with_total = trials.fits(numbers, with_total=False)
    clues = trials.fewest(numbers, lambda rest: not trials.fits(rest, with_total))
    if not with_total:
        return conflict_among(position, clues)
    return NoLayoutError(f"No layout fits: {_against_total(position, clues)}.", tuple(clues))


def conflict_among(position: Position, clues: list[Cell]) -> NoLayoutError:
    """The error for numbers that cannot all be right, whatever the total of mines."""
    return NoLayoutError(f"No layout fits: {_among_themselves(position, clues)}.", tuple(clues))


def _among_themselves(position: Position, clues: list[Cell]) -> str:
    names = _names(position, clues)
    if len(clues) > 1:
        return f"{names} cannot {'both' if len(clues) == 2 else 'all'} be right"
    around = position.neighbours(clues[0])
    covered = sum(position.number(near) is None for near in around)
    if not covered:
        return f"{names} touches no covered cell"
    if covered < (position.number(clues[0]) or 0):
        return f"{names} touches only {_count(covered, 'covered cell')}"
    return f"{names} touches {_count(sum(map(position.is_exploded, around)), 'exploded mine')}"


def _against_total(position: Position, clues: list[Cell]) -> str:
    total = _count(position.size.mines, "mine")
    if clues:
        return f"{_names(position, clues)} cannot be right with {total} in all"
    if (exploded := position.cells.count(EXPLODED)) > position.size.mines:
        return f"the field has {total}, but {exploded} went off"
    covered = sum(state >= COVERED for state in position.cells)
    return f"the field has {total}, but only {_count(covered, 'covered cell')}"


def _names(position: Position, clues: list[Cell]) -> str:
    names = [f"the {position.number(clue)} at {cell_name(clue)}" for clue in clues[:_MOST_NAMED]]
    if len(clues) > _MOST_NAMED:
        names.append(_count(len(clues) - _MOST_NAMED, "more number"))
    return " and ".join(filter(None, ["; ".join(names[:-1]), names[-1]]))


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
