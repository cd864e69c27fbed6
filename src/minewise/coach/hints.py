"""A hint, in three stages: where to look, which idea applies, and the answer with its reason."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import isclose

from minewise.coach.explanation import Explanation, conclusion
from minewise.coach.ideas import GUESSING
from minewise.coach.messages import hints as say
from minewise.coach.messages.steps import TITLES
from minewise.coach.proof import explain_proof, with_right_flags_known
from minewise.coach.words import percent, sentences
from minewise.rules import COVERED, Cell, InputError, Position, distance
from minewise.solver import Deduction, Odds, Technique, best_move, is_coin_toss, solve
from minewise.solver.odds import chance_at
from minewise.solver.reasons import prove_safe


@dataclass(frozen=True)
class Hint:
    where: Explanation
    idea: Explanation
    answer: list[Explanation]
    """The steps that find the mines needed, then the one that ends in a cell to open."""
    lesson: str


def hint(position: Position, near: Cell | None = None, fair: bool = False) -> Hint:
    """A wrong flag, else the simplest way to a safe cell close to `near`, else the best guess."""
    odds = solve(position)
    if not odds.safe:
        return _guess(position, odds, fair)
    wrong = frozenset(filter(position.is_flagged, odds.safe))
    known = with_right_flags_known(position, odds)
    step = prove_safe(known, wrong or odds.safe, near)
    if step.technique == Technique.CHAIN:
        # A chain can be followed link by link for one cell, but not for several at once.
        one = min(step.safe, key=lambda cell: (distance(cell, near or cell), cell))
        step = replace(step, safe=frozenset([one]))
    answer = explain_proof(known, step)
    idea = say.IDEAS[step.technique]
    if len(answer) > 1 and step.technique != Technique.MINE_COUNT:
        idea = sentences(say.MINES_FIRST, idea)
    elif step.technique == Technique.MINE_COUNT and not step.clues:
        idea = say.COUNT_ALONE
    if wrong:
        answer[-1] = _about_flags(answer[-1], wrong)
    return Hint(
        _where(position, step, bool(wrong)),
        Explanation(TITLES[step.technique], idea, marks={"clue": frozenset(step.clues)}),
        answer,
        step.technique,
    )


def _where(position: Position, step: Deduction, wrong_flag: bool) -> Explanation:
    if step.technique == Technique.MINE_COUNT:
        cells = map(position.size.cell, range(position.size.area))
        area = frozenset(cell for cell in cells if position.number(cell) is None)
    else:
        area = _around(position, step.clues)
    if wrong_flag:
        return Explanation(say.WRONG_FLAG_TITLE, say.WRONG_FLAG_NEAR, marks={"area": area})
    return Explanation(say.WHERE_TITLE, say.WHERE, marks={"area": area})


def _around(position: Position, cells: Iterable[Cell]) -> frozenset[Cell]:
    return frozenset(near for cell in cells for near in (cell, *position.neighbours(cell)))


def _about_flags(last: Explanation, wrong: frozenset[Cell]) -> Explanation:
    ringed = last.marks["safe"] & wrong
    mines = conclusion(last.marks["mine"], frozenset())
    verdict = sentences(mines, say.LIFT_FLAGS.format(len(ringed)))
    return replace(last, verdict=verdict, marks=last.marks | {"safe": ringed})


def _guess(position: Position, odds: Odds, fair: bool) -> Hint:
    best = best_move(position)
    if best is None:
        raise InputError(say.NOTHING_TO_HINT)
    covered = [
        position.size.cell(at) for at, state in enumerate(position.cells) if state >= COVERED
    ]
    unsure = [cell for cell in covered if cell not in odds.mines and not position.is_exploded(cell)]
    risk, lowest = chance_at(odds, best), min(chance_at(odds, cell) for cell in unsure)
    where, idea, marked = say.MUST_GUESS, say.HOW, say.MARKED
    if odds.estimated:
        where, idea, marked = say.TOO_TANGLED, say.HOW_ESTIMATED, say.MARKED_ESTIMATED
        reason = say.LOWEST_ESTIMATED
    elif is_coin_toss(position, best):
        idea, reason = say.HOW_COIN_TOSS, say.COIN_TOSS
    elif isclose(risk, lowest):
        reason = say.LOWEST
    elif percent(risk) == percent(lowest):
        reason = say.NEARLY_LOWEST
    else:
        reason = say.TELLS_MORE.format(lowest=percent(lowest))
    if fair and not odds.estimated:
        idea, reason, marked = say.HOW_IN_FAIR_GAME, say.NO_RISK_IN_FAIR_GAME, say.MARKED_FAIR
    if any(map(position.is_flagged, unsure)):
        idea = sentences(idea, say.UNCERTAIN_FLAGS)
    lift = say.LIFT_FIRST if position.is_flagged(best) else ""
    verdict = sentences(marked.format(risk=percent(risk)), lift)
    area = {"area": _around(position, [best])}
    return Hint(
        Explanation(say.GUESS_TITLE, where, marks=area),
        Explanation(say.HOW_TITLE, idea, marks=area),
        [Explanation(say.BEST_TITLE, reason, verdict, {"guess": frozenset([best])})],
        GUESSING,
    )
