"""The cards of one game: one for each mistake, and one for each long hesitation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from minewise.coach.ideas import GUESSING
from minewise.coach.proof import with_right_flags_known
from minewise.rules import Draws, Layout, MoveKind, Position, Replay, distance
from minewise.solver import Deduction, Odds, Technique, best_move
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solve_within
from minewise.solver.reasons import prove_mine, prove_safe
from minewise.training.attribution import NEARBY, Mistake, Wait, attribute
from minewise.training.cards.cutting import Cut, cut_for_guess, cut_for_step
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
    cause: Literal["mistake", "pause"] = "mistake" if isinstance(moment, Mistake) else "pause"
    for idea, cut in _cuts(moment, layout):
        if cut:
            return NewCard(moment.at, cause, idea, cut.position, own=True)
    # A chord on an unproved flag has no puzzle of its own: it is a matter of counting flags.
    idea = moment.idea if moment.idea and moment.idea in BANDS else Technique.SATISFIED
    made, _ = next(positions_for(idea, Draws(f"card:{moment.position.cells.hex()}")))
    return NewCard(moment.at, cause, idea, made, own=False)


def _cuts(moment: Mistake | Wait, layout: Layout) -> Iterator[tuple[str, Cut | None]]:
    """Around what the move needed or missed. For a mistake, then around what would have worked."""
    position, cell = moment.position, moment.move.cell
    odds = solve_within(position, BUDGET // MOST_CARDS_A_GAME)
    if odds.estimated:
        return
    known = with_right_flags_known(position, odds)
    if step := _hardest_step(moment, known, odds):
        yield step.technique, cut_for_step(position, layout, odds, step)
    elif not odds.safe and (best := best_move(position)):
        yield GUESSING, cut_for_guess(position, layout, odds, [cell, best])
    if isinstance(moment, Mistake) and odds.safe:
        reach = max(NEARBY, min(distance(each, cell) for each in odds.safe))
        near = frozenset(each for each in odds.safe if distance(each, cell) <= reach)
        step = max(prove_safe(known, near, cell).steps, key=lambda each: DIFFICULTY[each.technique])
        yield step.technique, cut_for_step(position, layout, odds, step)


def _hardest_step(moment: Mistake | Wait, known: Position, odds: Odds) -> Deduction | None:
    """Of those that prove the move safe, or a cell of it a mine. None for a guess."""
    position, cell = moment.position, moment.move.cell
    cells = frozenset([cell])
    if moment.move.kind == MoveKind.CHORD:
        cells = frozenset(filter(position.is_covered, position.neighbours(cell)))
    proofs = []
    if mines := frozenset(filter(known.is_covered, cells & odds.mines)):
        proofs = [prove_mine(known, mines, cell)]
    elif cells <= odds.safe:
        proofs = [prove_safe(known, frozenset([each]), cell) for each in sorted(cells)]
    return max(
        (step for proof in proofs for step in reversed(proof.steps)),
        key=lambda step: (step.technique == moment.idea, DIFFICULTY[step.technique]),
        default=None,
    )
