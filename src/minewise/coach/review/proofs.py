"""The reasoning that would have spared a mistake."""

from typing import NamedTuple

from minewise.coach.explanation import Explanation
from minewise.coach.messages import review as say
from minewise.coach.proof import explain_proof, with_right_flags_known
from minewise.coach.review.judge import Verdict
from minewise.coach.review.moves import ReviewedMove
from minewise.rules import Cell, Position
from minewise.solver import Technique, solve
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.joint import numbers_needing_a_mine
from minewise.solver.reasons import prove_mine, prove_safe


class Proof(NamedTuple):
    steps: tuple[Explanation, ...] = ()
    technique: Technique | None = None
    """The one to practise."""
    safe: frozenset[Cell] = frozenset()
    """The cells that its last step shows to be safe."""


def proof_missed(position: Position, move: ReviewedMove) -> Proof:
    """For a blunder, why a mine was certain. For a needless guess, the way to a safe cell."""
    cell, odds = move.judgement.cell, solve(position)
    assert cell, "a mistake is made on a cell"
    known = with_right_flags_known(position, odds)
    if move.verdict != Verdict.BLUNDER:
        if not odds.safe:
            return Proof()
        last = prove_safe(known, odds.safe, cell)
    elif cell in odds.mines:
        last = prove_mine(known, frozenset([cell]), cell)
    elif provably_wrong := odds.safe.intersection(move.wrong_flags):
        last = prove_safe(known, provably_wrong, cell)
    elif move.judgement.joint:
        return Proof((_one_is_a_mine(known, move.move.cell),))
    else:
        return Proof()
    hardest = max((step.technique for step in last.steps), key=DIFFICULTY.__getitem__)
    # The two ideas of a single number feed each other. The one that gave the answer is the lesson.
    technique = last.technique if hardest == Technique.SATISFIED else hardest
    return Proof(tuple(explain_proof(known, last)), technique, last.safe)


def _one_is_a_mine(position: Position, chorded: Cell) -> Explanation:
    """For a chord whose flags could each be right, but not all at once."""
    opened = frozenset(filter(position.is_covered, position.neighbours(chorded)))
    numbers, with_total = numbers_needing_a_mine(position, opened, chorded)
    text = say.ONE_IS_A_MINE.format(len(numbers))
    if with_total:
        text = say.ONE_IS_A_MINE_BY_COUNT.format(mines=position.size.mines)
    marks = dict.fromkeys(("safe", "mine", "known", "cleared"), frozenset[Cell]())
    marks |= {"clue": frozenset([chorded, *numbers] if with_total else numbers), "shared": opened}
    return Explanation(say.ONE_IS_A_MINE_TITLE, text, say.ONE_IS_A_MINE_VERDICT, marks)
