"""What a mistake shows that the player missed."""

from minewise.coach.advice import walk, with_right_flags_known
from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.review.judge import Judgement, Verdict
from minewise.coach.telling import Telling
from minewise.rules import Position
from minewise.solver import Technique, solve
from minewise.solver.reasons import prove_mine, prove_safe

LESSONS: dict[str, str] = {
    Technique.ALL_MINES: "numbers with no spare cells",
    Technique.SATISFIED: "satisfied numbers",
    Technique.ONE_ONE: "the 1-1 pattern",
    Technique.ONE_TWO: "the 1-2 pattern",
    Technique.ONE_TWO_ONE: "the 1-2-1 pattern",
    Technique.ONE_TWO_TWO_ONE: "the 1-2-2-1 pattern",
    Technique.PAIR: "comparing two numbers",
    Technique.CHAIN: "chains of numbers",
    Technique.MINE_COUNT: "counting the mines left",
    GUESSING: "choosing a guess",
    CHORDS: "chording on sure flags",
}
"""Each lesson's subject, by its place in the guide: `/learn#1-1`."""

_LADDER = list(Technique)


def proof_missed(position: Position, judgement: Judgement) -> tuple[Technique, list[Telling]]:
    """The hardest technique in the steps that would have spared a mistake, and those steps."""
    assert judgement.cell, "a mistake is made on a cell"
    odds = solve(position)
    known = with_right_flags_known(position, odds)
    if judgement.verdict == Verdict.BLUNDER:
        last = prove_mine(known, frozenset([judgement.cell]), judgement.cell)
    else:
        last = prove_safe(known, odds.safe, judgement.cell)
    return max((step.technique for step in last.steps), key=_LADDER.index), walk(known, last)
