"""The cards of one game: one for each mistake, and one for each long hesitation."""

from dataclasses import dataclass
from typing import Literal

from minewise.coach.advice import with_right_flags_known
from minewise.coach.drills.puzzle import LEVELS
from minewise.coach.ideas import GUESSING
from minewise.rules import Cell, Draws, Layout, MoveKind, Position, Replay
from minewise.solver import Deduction, Odds, Technique, best_move
from minewise.solver.chains import distance
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solve_within
from minewise.solver.reasons import prove_mine, prove_safe
from minewise.training.attribution import Mistake, Wait, attribute
from minewise.training.cards.cutting import cut_for_guess, cut_for_step
from minewise.training.pace import hesitations
from minewise.training.puzzles.difficulty import BANDS
from minewise.training.puzzles.maker import positions_for

MOST_CARDS_A_GAME = 30


@dataclass(frozen=True)
class NewCard:
    move: int
    cause: Literal["mistake", "pause"]
    idea: str
    position: Position
    own: bool
    """False where no cut would do, and a made position with the same idea stands in."""


def cards_of(replay: Replay) -> list[NewCard]:
    """Mistakes first, then the longest hesitations. No position comes twice."""
    game = attribute(replay)
    moments: list[Mistake | Wait] = [*game.mistakes, *hesitations(game)]
    cards: dict[Position, NewCard] = {}
    for moment in moments[:MOST_CARDS_A_GAME]:
        card = _card(moment, replay.layout)
        cards.setdefault(card.position, card)
    return list(cards.values())


def _card(moment: Mistake | Wait, layout: Layout) -> NewCard:
    position, cut = moment.position, None
    odds = solve_within(position, BUDGET // MOST_CARDS_A_GAME)
    # A chord on an unproved flag has no puzzle of its own: it is a matter of counting flags.
    idea = moment.idea if moment.idea and moment.idea in BANDS else Technique.SATISFIED
    if not odds.estimated and (step := _step_at_stake(moment, odds)):
        idea, cut = step.technique, cut_for_step(position, layout, odds, step)
    elif not odds.estimated and (best := best_move(position)):
        idea, cut = GUESSING, cut_for_guess(position, layout, odds, [moment.move.cell, best])
    if cut:
        shown = cut.position
    else:
        shown, _ = next(positions_for(idea, Draws(f"card:{position.cells.hex()}")))
    cause: Literal["mistake", "pause"] = "mistake" if isinstance(moment, Mistake) else "pause"
    return NewCard(moment.at, cause, idea, shown, own=bool(cut))


def _step_at_stake(moment: Mistake | Wait, odds: Odds) -> Deduction | None:
    """The hardest step that settles a cell of the move, or else the nearest safe cell."""
    position, cell = moment.position, moment.move.cell
    cells = frozenset([cell])
    if moment.move.kind == MoveKind.CHORD:
        cells = frozenset(filter(position.is_covered, position.neighbours(cell)))
    known = with_right_flags_known(position, odds)
    if mines := frozenset(filter(known.is_covered, cells & odds.mines)):
        proofs = [prove_mine(known, mines, cell)]
    elif cells <= odds.safe:
        proofs = [prove_safe(known, frozenset([each]), cell) for each in sorted(cells)]
    elif odds.safe and moment.idea != GUESSING:
        proofs = [prove_safe(known, _nearest(odds.safe, cell), cell)]
    else:
        return None
    steps = [step for proof in proofs for step in reversed(proof.steps)]
    return max(steps, key=lambda step: (step.technique == moment.idea, LEVELS[step.technique]))


def _nearest(cells: frozenset[Cell], cell: Cell) -> frozenset[Cell]:
    reach = max(2, min(distance(each, cell) for each in cells))
    return frozenset(each for each in cells if distance(each, cell) <= reach)
