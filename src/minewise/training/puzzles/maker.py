"""Makes puzzles from small games: for a rating, for an idea, or for a day."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from minewise.coach.drills import Drill, make_drill
from minewise.coach.drills.guessing import clear_guess
from minewise.coach.drills.positions import with_flags
from minewise.coach.drills.puzzle import as_puzzle, first_steps
from minewise.coach.drills.search import played_positions
from minewise.coach.ideas import GUESSING
from minewise.coach.messages import drills as say
from minewise.coach.words import sentences
from minewise.rules import COVERED, Draws, Position, Size
from minewise.solver import Technique, solve
from minewise.training.puzzles.difficulty import (
    BANDS,
    guess_rating,
    proof_rating,
)

# Seven rows and eight columns leave cells of 36 px on the smallest phone.
_SIZES = (Size(6, 5, 6), Size(7, 6, 9), Size(7, 6, 10), Size(8, 7, 13))
_EASIEST = min(band.least for band in BANDS.values())
_HARDEST = max(band.most for band in BANDS.values())
_NEAR_ENOUGH = 70
_MOST_CANDIDATES = 10
_MOST_CLUES = 6
# More, and a blind move would often be right.
_LARGEST_SHARE_RIGHT = {Technique.MINE_COUNT: 0.7}
_USUAL_SHARE_RIGHT = 0.5
_BY_WEEKDAY = (1000, 1150, 1300, 1450, 1600, 1750, 1900)


@dataclass(frozen=True)
class Puzzle:
    drill: Drill
    rating: int


def puzzle_near(rating: float, seed: str) -> Puzzle:
    """The same rating and seed give the same puzzle."""
    draws = Draws(f"puzzle:{seed}")
    rating = min(max(rating, _EASIEST), _HARDEST)
    ideas = [idea for idea, band in BANDS.items() if band.least <= rating <= band.most]
    idea, found = ideas[draws.below(len(ideas))], []
    for position, estimate in islice(positions_for(idea, draws), _MOST_CANDIDATES):
        found.append((position, estimate))
        if abs(estimate - rating) <= _NEAR_ENOUGH:
            break
    position, estimate = min(found, key=lambda candidate: abs(candidate[1] - rating))
    return Puzzle(as_puzzle(position), estimate)


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone. It grows harder from Monday to Sunday."""
    return puzzle_near(_BY_WEEKDAY[day.weekday()], f"day:{day}")


def sprint_drill(idea: str, seed: str) -> Drill:
    """One move on a named idea. Raises InputError if there is no such idea."""
    if idea not in BANDS:
        return make_drill(idea, seed)
    position, _ = next(positions_for(idea, Draws(f"sprint:{idea}:{seed}")))
    drill = as_puzzle(position)
    if idea == GUESSING:
        return drill
    return replace(drill, task=sentences(say.FIND[Technique(idea)], say.ONE_MOVE))


def positions_for(idea: str, draws: Draws) -> Iterator[tuple[Position, int]]:
    """Without end: positions in which this idea is the simplest way on, and their ratings."""
    while True:
        size = _SIZES[draws.below(len(_SIZES))]
        found = []
        for _, known, steps in played_positions(idea, draws, size):
            if idea == GUESSING:
                if not steps and (guess := clear_guess(known)):
                    found.append((known, guess_rating(known, guess)))
                continue
            if not steps and idea in (Technique.CHAIN, Technique.MINE_COUNT):
                steps = first_steps(known)
            if {step.technique for step in steps} != {idea}:
                continue
            if len(steps[0].clues) <= _MOST_CLUES and _is_hard_to_hit(known, steps[0].technique):
                found.append((known, proof_rating(known, steps)))
        if found:
            known, rating = found[draws.below(len(found))]
            yield with_flags(known), rating


def _is_hard_to_hit(known: Position, technique: Technique) -> bool:
    odds, share = solve(known), _LARGEST_SHARE_RIGHT.get(technique, _USUAL_SHARE_RIGHT)
    return max(len(odds.safe), len(odds.mines)) <= share * known.cells.count(COVERED)
