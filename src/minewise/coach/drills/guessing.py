"""Drills with no certain cell: which guess is best, and why another is worse."""

from collections.abc import Mapping

from minewise.coach.drills.drill import Drill, Reason, task_for
from minewise.coach.drills.positions import cells_of, with_flags
from minewise.coach.explanation import Explanation
from minewise.coach.ideas import GUESSING, NEAR_ENOUGH_POINTS
from minewise.coach.messages import drills as say
from minewise.coach.words import sentences, spelled
from minewise.rules import Cell, Position
from minewise.solver import best_move, solve
from minewise.solver.odds import chance_at

# A guess must be better by this many points, for a person to tell without the solver.
_CLEAR_LEAD = 10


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
        cell: round(100 * chance_at(odds, cell))
        for cell in filter(position.is_covered, cells_of(position))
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
