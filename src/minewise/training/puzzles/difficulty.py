"""A puzzle's rating, estimated from its proof. No person's answers went into these figures."""

from typing import NamedTuple

from minewise.coach.drills import Drill
from minewise.coach.ideas import GUESSING
from minewise.rules import Position
from minewise.solver import Deduction, Technique
from minewise.solver.clues import Clues


class Band(NamedTuple):
    plainest: int
    """The idea's rating with nothing to subtract and nothing else to look at."""
    least: int
    most: int
    """A puzzle that is wanted between these two is sought among those of this idea."""


BANDS: dict[str, Band] = {
    Technique.ALL_MINES: Band(500, 550, 680),
    Technique.SATISFIED: Band(600, 620, 860),
    Technique.ONE_ONE: Band(830, 820, 1030),
    Technique.ONE_TWO: Band(950, 950, 1200),
    Technique.ONE_TWO_ONE: Band(1000, 1000, 1160),
    Technique.ONE_TWO_TWO_ONE: Band(1080, 1100, 1220),
    Technique.PAIR: Band(1200, 1200, 1480),
    GUESSING: Band(1300, 1400, 1700),
    Technique.MINE_COUNT: Band(1300, 1450, 2100),
    Technique.CHAIN: Band(1650, 1650, 2100),
}

_FOR_A_NUMBER_THAT_LEADS_NOWHERE = 15
_FOR_A_FLAG_TO_SUBTRACT = 35
_MOST_FLAGS_COUNTED = 6
_FOR_A_FURTHER_CLUE = 110
_FREE_CLUES = {Technique.CHAIN: 3, Technique.MINE_COUNT: 0}
_FOR_A_FURTHER_RISK = 25


def proof_rating(known: Position, steps: list[Deduction]) -> int:
    """`steps` are the ways on, the simplest first."""
    step = steps[0]
    useful = {clue for each in steps for clue in each.clues}
    flags = sum(known.is_exploded(near) for clue in step.clues for near in known.neighbours(clue))
    further = len(step.clues) - _FREE_CLUES.get(step.technique, len(step.clues))
    return (
        BANDS[step.technique].plainest
        + _FOR_A_NUMBER_THAT_LEADS_NOWHERE * (len(Clues(known).live) - len(useful))
        + _FOR_A_FLAG_TO_SUBTRACT * min(flags, _MOST_FLAGS_COUNTED)
        + _FOR_A_FURTHER_CLUE * max(further, 0)
    )


def guess_rating(known: Position, guess: Drill) -> int:
    return (
        BANDS[GUESSING].plainest
        + _FOR_A_NUMBER_THAT_LEADS_NOWHERE * len(Clues(known).live)
        + _FOR_A_FURTHER_RISK * len(set(guess.odds.values()))
    )
