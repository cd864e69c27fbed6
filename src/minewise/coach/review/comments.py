"""Chooses the words and the marks for a judged move."""

from dataclasses import dataclass, field, replace
from typing import Literal

from minewise.coach.explanation import Explanation
from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.messages import review as say
from minewise.coach.review.judge import Verdict
from minewise.coach.review.moves import ReviewedMove
from minewise.coach.review.proofs import Proof, proof_missed
from minewise.coach.words import percent, places, sentences
from minewise.rules import Cell, MoveKind, Position, cell_name, distance

Tone = Literal["plain", "good", "luck", "mistake"]


@dataclass(frozen=True, eq=False)
class Comment:
    """`label` names the move in a few words, and `sentence` says what happened and what would have
    worked. For a mistake, `proof` has the steps that were missed, the answer last, and `lesson` is
    a key of LESSONS. `marks` are as in an Explanation, with `guess` for the best guess.

    The sentence names no mark, since the marks on show change with the proof's step.
    """

    label: str
    title: str
    sentence: str = ""
    tone: Tone = "plain"
    marks: dict[str, frozenset[Cell]] = field(default_factory=dict)
    proof: tuple[Explanation, ...] = ()
    lesson: str | None = None


_PLANTED = Comment(*say.PLANTED, say.FLAGS_PROVE_NOTHING)
_LIFTED = Comment(*say.LIFTED, say.FLAGS_PROVE_NOTHING)
_WASTED = Comment(*say.WASTED, say.COST_ONLY_TIME)
_OPENING = Comment(*say.OPENING, say.NOTHING_KNOWN)
_FIRST_MINE = Comment(*say.OPENING_MINE, say.NOTHING_KNOWN_MINE, "luck")
_SIMPLE = Comment(*say.SAFE, say.BY_SINGLE_NUMBERS, "good")
_HARD = Comment(*say.SAFE, say.BY_MORE, "good")


def comment_on(move: ReviewedMove, position: Position | None = None) -> Comment:
    """Given the position before a mistake, it also finds the proof that was missed."""
    if move.judgement.estimated:
        return _not_judged(move)
    match move.verdict:
        case None:
            return _WASTED if move.is_wasted else _PLANTED if move.planted else _LIFTED
        case Verdict.OPENING:
            return _FIRST_MINE if move.exploded else _OPENING
        case Verdict.SAFE:
            return _HARD if move.judgement.hard else _SIMPLE
        case Verdict.FORCED_GUESS if move.in_fair_game and not move.exploded:
            why = say.NEVER_SETTLED if move.judgement.coin_toss else say.NONE_WAS_SAFE
            return Comment(*say.FORCED, sentences(why, say.FORCED_NEVER_HITS), "good")
        case Verdict.FORCED_GUESS:
            return _poor_guess(move) if move.is_mistake else _sound_guess(move)
        case verdict:
            proof = proof_missed(position, move) if position else Proof()
            return (_blunder if verdict == Verdict.BLUNDER else _needless_guess)(move, proof)


def praise(slowest: ReviewedMove, comment: Comment) -> Comment:
    """For the slowest move of a game in which no risk was taken."""
    sentence = say.ONLY_FIRST_CELL
    if slowest.verdict == Verdict.SAFE:
        sentence = say.ALL_SAFE.format(seconds=slowest.wait_ms / 1000)
    return replace(comment, title=say.FLAWLESS_TITLE, sentence=sentence)


def _sound_guess(move: ReviewedMove) -> Comment:
    judgement = move.judgement
    if judgement.coin_toss:
        heading, why = say.COIN_TOSS, say.NEVER_SETTLED
    elif judgement.solvers_choice:
        heading, why = say.BEST_GUESS, say.SOLVER_AGREES
    else:
        heading = say.FAIR_GUESS
        why = say.NEAR_THE_BEST.format(risk=percent(judgement.best_risk or 0))
    sentence = sentences(_flags(move), _risk(move), why)
    if move.exploded:
        sentence = sentences(say.BAD_LUCK, sentence)
        return Comment(say.UNLUCKY_LABEL, heading.title, sentence, "luck", _best_guess(move))
    return Comment(*heading, sentence, "good", _best_guess(move))


def _poor_guess(move: ReviewedMove) -> Comment:
    judgement = move.judgement
    assert judgement.best, "a forced guess has a best one"
    better = (say.COIN_TOSS_ALONE if judgement.coin_toss else say.BETTER_GUESS).format(
        place=cell_name(judgement.best), risk=percent(judgement.best_risk or 0)
    )
    sentence = sentences(_blame(move), _flags(move), _risk(move), better)
    heading = say.POOR_MINE if move.exploded else say.POOR
    return Comment(*heading, sentence, "mistake", _best_guess(move), (), GUESSING)


def _blunder(move: ReviewedMove, proof: Proof) -> Comment:
    assert move.judgement.cell, "a blunder is made on a cell"
    marks = {"mine": frozenset([move.judgement.cell])}
    if move.move.kind != MoveKind.CHORD:
        return _with_proof(move, say.BLUNDER, say.CELL_WAS_MINE, marks, proof)
    if move.judgement.joint:
        return _with_proof(move, say.BLUNDER_CHORD, say.CHORD_HELD_MINE, {}, proof)
    return _with_proof(move, say.BLUNDER_CHORD, say.CHORD_OPENED_MINE, marks, proof)


def _needless_guess(move: ReviewedMove, proof: Proof) -> Comment:
    nearest = move.judgement.best
    assert nearest, "a needless guess has a safe cell beside it"
    safe = min(proof.safe, key=lambda cell: (distance(cell, move.move.cell), cell), default=nearest)
    risk = say.NEEDLESS_ALWAYS_HITS if move.in_fair_game and move.exploded else _risk(move)
    why = sentences(risk, say.SAFE_ELSEWHERE.format(place=cell_name(safe)))
    heading = say.NEEDLESS_MINE if move.exploded else say.NEEDLESS
    return _with_proof(move, heading, why, {"safe": frozenset([safe])}, proof)


def _with_proof(
    move: ReviewedMove,
    heading: say.Heading,
    why: str,
    marks: dict[str, frozenset[Cell]],
    proof: Proof,
) -> Comment:
    """The sentence names what the lesson teaches: a wrong flag, or else the proof's technique."""
    lesson, uses = None, ""
    if move.wrong_flags:
        lesson = CHORDS
    elif proof.technique:
        lesson = proof.technique.value
        uses = say.PROOF_USES.format(technique=say.TECHNIQUES[proof.technique])
    sentence = sentences(_blame(move), _flags(move), why, uses)
    marks = proof.steps[-1].marks if proof.steps else marks
    return Comment(*heading, sentence, "mistake", marks, proof.steps, lesson)


def _not_judged(move: ReviewedMove) -> Comment:
    risk = move.judgement.risk
    about = say.ABOUT_RISK.format(risk=percent(risk)) if risk else ""
    heading = say.NOT_JUDGED_MINE if move.exploded else say.NOT_JUDGED
    return Comment(*heading, sentences(say.NEITHER, about))


def _best_guess(move: ReviewedMove) -> dict[str, frozenset[Cell]]:
    best = move.judgement.best
    is_the_move = best == move.judgement.cell and not move.is_mistake
    return {"guess": frozenset([best])} if best and not is_the_move else {}


def _blame(move: ReviewedMove) -> str:
    return say.MISTAKE if move.exploded else say.UNPUNISHED


def _flags(move: ReviewedMove) -> str:
    if wrong := move.wrong_flags:
        return say.WRONG_FLAGS.format(len(wrong), places=places(wrong))
    return say.UNPROVEN_FLAG if move.move.kind == MoveKind.CHORD else ""


def _risk(move: ReviewedMove) -> str:
    message = say.CHORD_RISK if move.move.kind == MoveKind.CHORD else say.CELL_RISK
    return message.format(risk=percent(move.judgement.risk or 0))
