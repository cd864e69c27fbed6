"""A puzzle: a position in which any one provably right move is the answer."""

from dataclasses import replace

from minewise.coach.drills.drill import Drill
from minewise.coach.drills.guessing import clear_guess
from minewise.coach.drills.positions import cells_of, trusting_flags, with_flags
from minewise.coach.drills.search import simplest_steps
from minewise.coach.drills.uncertainty import either_way, example_layouts
from minewise.coach.messages import drills as say
from minewise.coach.proof import explain_proof
from minewise.coach.words import sentences
from minewise.rules import FLAGGED, Cell, InputError, Position
from minewise.solver import Deduction, Odds, Technique, solve
from minewise.solver.clues import Clues
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.reasons import prove_mine, prove_safe


def first_steps(known: Position) -> list[Deduction]:
    """The ways on from a position whose known mines stand as exploded, the simplest first.

    Past single numbers and pairs it is one step. There is none if nothing is certain.
    """
    if steps := simplest_steps(Clues(known)):
        return sorted(steps, key=_effort)
    odds = solve(known)
    proofs = [
        prove(known, cells)
        for prove, cells in ((prove_safe, odds.safe), (prove_mine, odds.mines))
        if cells
    ]
    return sorted(proofs, key=_effort)[:1]


def as_puzzle(position: Position) -> Drill:
    """Raises InputError if a flag cannot be proved, or the position has no clear answer."""
    flags = frozenset(filter(position.is_flagged, cells_of(position)))
    if not flags <= solve(position).mines:
        raise InputError("The position has a flag that its numbers do not prove.")
    known = trusting_flags(position)
    if not (steps := first_steps(known)):
        if guess := clear_guess(known):
            return replace(guess, one_move=True)
        raise InputError("The position has no certain cell, and no guess that is clearly best.")
    odds = solve(known)
    certain = odds.safe | odds.mines
    reasons = {
        cell: tuple(explain_proof(known, _proof(known, odds, steps, cell)))
        for cell in sorted(certain)
    }
    return Drill(
        steps[0].technique,
        sentences(say.ONE_MOVE, say.FLAGS_RIGHT if FLAGGED in position.cells else ""),
        with_flags(known),
        certain,
        reasons[min(steps[0].safe or steps[0].mines)],
        with_flags(known),
        odds.safe,
        odds.mines,
        reasons | either_way(list(example_layouts(known, odds))),
        one_move=True,
    )


def _proof(known: Position, odds: Odds, first: list[Deduction], cell: Cell) -> Deduction:
    step = next((step for step in first if cell in step.safe | step.mines), None)
    if step and step.technique == Technique.CHAIN:
        # A chain can be followed link by link for one cell, but not for several at once.
        return replace(step, safe=step.safe & {cell}, mines=step.mines & {cell})
    prove = prove_safe if cell in odds.safe else prove_mine
    return step or prove(known, frozenset([cell]), cell)


def _effort(step: Deduction) -> tuple[int, int]:
    return DIFFICULTY[step.technique], len(step.clues)
