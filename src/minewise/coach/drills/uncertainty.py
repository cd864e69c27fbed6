"""Why a cell is not certain: two layouts that fit, one with a mine there and one without."""

from collections.abc import Iterator, Sequence

from minewise.coach.drills.drill import Reason
from minewise.coach.drills.positions import cells_of
from minewise.coach.explanation import Explanation
from minewise.coach.messages import drills as say
from minewise.rules import Cell, Position
from minewise.solver import Odds
from minewise.solver.trial import Trials


def either_way(layouts: Sequence[frozenset[Cell]]) -> dict[Cell, Reason]:
    """For each cell on which the layouts differ: one with a mine there, and one without."""
    reasons: dict[Cell, Reason] = {}
    for cell in sorted(frozenset.union(*layouts) - frozenset.intersection(*layouts)):
        pairs = [
            (mined, clear)
            for mined in layouts
            for clear in layouts
            if cell in mined and cell not in clear
        ]
        mined, clear = min(pairs, key=lambda pair: len(pair[0] ^ pair[1]))
        reasons[cell] = tuple(
            Explanation("", text, verdict, {"supposed": mines, "clue": frozenset([cell])})
            for (text, verdict), mines in (
                (say.FITS_WITH_MINE, mined),
                (say.FITS_WITHOUT_MINE, clear),
            )
        )
    return reasons


def example_layouts(
    position: Position, odds: Odds, like: frozenset[Cell] | None = None
) -> Iterator[frozenset[Cell]]:
    """Layouts that fit: one, and for each uncertain cell a like one that differs there."""
    numbers = [cell for cell in cells_of(position) if position.number(cell) is not None]
    covered = filter(position.is_covered, cells_of(position))
    uncertain = [cell for cell in covered if cell not in odds.safe | odds.mines]

    def mended(mines: frozenset[Cell], fixed: set[Cell]) -> frozenset[Cell]:
        """The layout that fits, and departs from these mines only where it must."""
        decided = set(fixed)
        for cell in sorted(set(uncertain) - fixed):
            decided.add(cell)
            if not Trials(position, mines & decided, decided - mines).fits(numbers, True):
                mines ^= {cell}
        return mines

    known = odds.mines.union(filter(position.is_exploded, cells_of(position)))
    first = mended(known, set()) if like is None else like
    differing: set[Cell] = set()
    yield first
    for cell in uncertain:
        if cell not in differing:
            other = mended(first ^ {cell}, {cell})
            differing |= other ^ first
            yield other
