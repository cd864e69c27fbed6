"""Why a cell is not certain, and why one guess is worse than another."""

from collections.abc import Iterator, Mapping, Sequence

from minewise.coach.drills.drill import Drill, Reason, cells_of, task_for, with_flags
from minewise.coach.explanation import Explanation
from minewise.coach.ideas import GUESSING
from minewise.coach.messages import drills as say
from minewise.coach.words import sentences, spelled
from minewise.rules import Cell, Position
from minewise.solver import Odds, best_move, solve
from minewise.solver.trial import Trials

# As in a review, a guess this near the lowest risk is as good as any.
NEAR_ENOUGH_POINTS = 3
# A guess must be better by this many points, for a person to tell without the solver.
_CLEAR_LEAD = 10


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


def tightest_number(position: Position, cell: Cell) -> tuple[Cell, int, int] | None:
    """The number that makes a cell look riskiest, the mines it lacks, and its cells for them."""
    needs = []
    for clue in position.neighbours(cell):
        if (number := position.number(clue)) is not None:
            around = position.neighbours(clue)
            lacks = number - sum(map(position.is_flagged, around))
            needs.append((clue, lacks, sum(map(position.is_covered, around))))
    return max(needs, key=lambda need: need[1] / need[2], default=None)


def guessing_drill(position: Position, odds: Mapping[Cell, int]) -> Drill:
    """`odds` has the chance of a mine, in percent, for every cell with no flag."""
    lowest = min(odds.values())
    best = frozenset(cell for cell, risk in odds.items() if risk <= lowest + NEAR_ENOUGH_POINTS)

    def reason_for(cell: Cell, verdict: str) -> Reason:
        if not (tightest := tightest_number(position, cell)):
            left = position.size.mines - sum(map(position.is_flagged, cells_of(position)))
            text = say.SHARE_OF_THE_REST.format(left, count=spelled(left))
            return (Explanation("", text, verdict, {"guess": best}),)
        clue, lacks, room = tightest
        needs = say.NUMBER_NEEDS.format(
            lacks, number=position.number(clue), count=spelled(lacks), room=spelled(room)
        )
        text = sentences(needs, say.ALL_WEIGHED)
        return (Explanation("", text, verdict, {"guess": best, "clue": frozenset([clue])}),)

    reasons = {
        cell: reason_for(cell, say.YOUR_RISK.format(risk=risk, lowest=lowest))
        for cell, risk in odds.items()
    }
    safest = min(best, key=lambda cell: (odds[cell], cell))
    answer = reason_for(safest, say.LOWEST_RISK.format(lowest=lowest))
    task = task_for(GUESSING, position, 1, 0)
    return Drill(GUESSING, task, position, best, answer, position, reasons=reasons, odds=odds)


def clear_guess(position: Position) -> Drill | None:
    """A drill, if nothing is certain and a person can tell which guess is best."""
    odds = solve(position)
    if odds.safe or odds.mines:
        return None
    risks = {
        (row, column): round(100 * (odds.probabilities[row][column] or 0))
        for row, column in filter(position.is_covered, cells_of(position))
    }
    lowest = min(risks.values())
    worse = [risk for risk in risks.values() if risk > lowest + NEAR_ENOUGH_POINTS]
    if lowest < 1 or 2 * len(worse) < len(risks) or max(worse) > 99:
        return None
    if min(worse) < lowest + _CLEAR_LEAD:
        return None
    drill = guessing_drill(with_flags(position), risks)

    def estimate(cell: Cell) -> float:
        tightest = tightest_number(drill.position, cell)
        return 100 * tightest[1] / tightest[2] if tightest else risks[cell]

    # The lesson's rule of thumb must lead to the answer, and to nothing else.
    if min(map(estimate, drill.asked)) >= min(map(estimate, risks.keys() - drill.asked)):
        return None
    # Or a hint would give the very answer that the drill calls wrong.
    return drill if best_move(position) in drill.asked else None
