"""A move put in words. They never say "you", since the game may be someone else's."""

from dataclasses import dataclass, field, replace
from typing import Literal

from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.review.judge import Judgement, Verdict
from minewise.coach.review.lessons import proof_missed
from minewise.coach.review.moves import ReviewedMove
from minewise.coach.telling import NAMES, Telling
from minewise.coach.words import capitalised, percent, places
from minewise.rules import Cell, MoveKind, Position, cell_name

Tone = Literal["plain", "good", "luck", "mistake"]


@dataclass(frozen=True, eq=False)
class Comment:
    """`label` names the move in a few words, and `sentence` says what happened and what would have
    worked. For a mistake, `proof` has the steps that were missed, the answer last, and `lesson` is
    a key of LESSONS. `marks` are as in a Telling, with `guess` for the best guess.
    """

    label: str
    title: str
    sentence: str = ""
    tone: Tone = "plain"
    marks: dict[str, frozenset[Cell]] = field(default_factory=dict)
    proof: tuple[Telling, ...] = ()
    lesson: str | None = None


_PLANTED = Comment("Flag", "A flag was planted.", "Flags are not judged, and prove nothing.")
_LIFTED = Comment("Flag", "A flag was lifted.", _PLANTED.sentence)
_WASTED = Comment("Wasted click", "Nothing changed.", "It cost only time and efficiency.")
_OPENING = Comment("Opening", "The first cell.", "Nothing could be known yet.")
_FIRST_MINE = Comment(
    "Opening, mine",
    "The first cell was a mine.",
    "Bad luck: nothing could be known yet, so no move was better.",
    "luck",
)
_SIMPLE = Comment("Safe", "Provably safe.", "One number was enough to show it.", "good")
_HARD = Comment("Safe", "Provably safe.", "It took more than one number to show it.", "good")


def comment_on(move: ReviewedMove, position: Position | None = None) -> Comment:
    """Given the position before a mistake, it also finds the proof that was missed."""
    if move.judgement.estimated:
        return _unsettled(move.judgement, bool(move.exploded))
    match move.verdict:
        case None:
            return _WASTED if move.is_wasted else _PLANTED if move.planted else _LIFTED
        case Verdict.OPENING:
            return _FIRST_MINE if move.exploded else _OPENING
        case Verdict.SAFE:
            return _HARD if move.judgement.hard else _SIMPLE
        case Verdict.FORCED_GUESS:
            return _forced(move)
        case _:
            return _mistake(move, position)


def praise(slowest: ReviewedMove, comment: Comment) -> Comment:
    """For the slowest move of a game in which no risk was taken."""
    sentence = "Nothing but the first cell was opened."
    if slowest.verdict == Verdict.SAFE:
        took = f"this one took longest, at {slowest.wait_ms / 1000:.1f} s"
        sentence = f"Every move was provably safe, and {took}."
    return replace(comment, title="No guess and no mistake.", sentence=sentence)


def _forced(move: ReviewedMove) -> Comment:
    judgement = move.judgement
    assert judgement.best, "a forced guess has a best one"
    chance, best = _chance(move), percent(judgement.best_risk or 0)
    marks = {} if judgement.best == judgement.cell else {"guess": frozenset([judgement.best])}
    if move.is_mistake:
        why = f"{chance}, against {best} for the best guess, at {cell_name(judgement.best)}."
        label, title = f"Forced guess, poor, {_upshot(move)}", "There was a better guess."
        return Comment(label, title, _blame(move, why), "mistake", marks, (), GUESSING)
    if judgement.coin_toss:
        kind, title = "a 50/50", "It was a true 50/50."
        why = f"{chance}, and no later move could have settled it."
    elif judgement.best == judgement.cell:
        kind, title = "the best one", "It was the best guess."
        why = f"no cell was safe; {chance}, and the solver would have chosen the same."
    else:
        kind, title = "a fair one", "It was a fair guess."
        why = f"no cell was safe; {chance}, beside {best} for the best guess."
    if move.exploded:
        return Comment("Forced guess, bad luck", title, f"Bad luck: {why}", "luck", marks)
    return Comment(f"Forced guess, {kind}", title, capitalised(why), "good", marks)


def _mistake(move: ReviewedMove, position: Position | None) -> Comment:
    judgement = move.judgement
    assert judgement.cell, "a mistake is made on a cell"
    technique, proof = proof_missed(position, judgement) if position else (None, [])
    reason = NAMES[technique].lower() if technique else "the numbers"
    if move.verdict == Verdict.BLUNDER:
        label, title = "Blunder", "It was certain to be a mine."
        why = f"{reason} proved that this cell was a mine."
        if move.move.kind == MoveKind.CHORD:
            why = f"{_chord(move)} opened a cell that {reason} proved to be a mine."
        marks = {"mine": frozenset([judgement.cell])}
    else:
        assert judgement.best, "a needless guess has a safe cell beside it"
        label, title = f"Needless guess, {_upshot(move)}", "There was a safe cell."
        ringed = proof[-1].marks["safe"] if proof else frozenset([judgement.best])
        cells = "cell" if len(ringed) == 1 else "cells"
        why = f"{_chance(move)}, while {reason} proved the ringed {cells} safe."
        marks = {"safe": ringed}
    lesson = CHORDS if move.wrong_flags else technique.value if technique else None
    marks = proof[-1].marks if proof else marks
    return Comment(label, title, _blame(move, why), "mistake", marks, tuple(proof), lesson)


def _upshot(move: ReviewedMove) -> str:
    return "mine" if move.exploded else "lucky"


def _blame(move: ReviewedMove, why: str) -> str:
    return f"A mistake{'' if move.exploded else ' that went unpunished'}: {why}"


def _chance(move: ReviewedMove) -> str:
    risk = percent(move.judgement.risk or 0)
    if move.move.kind != MoveKind.CHORD:
        return f"the chance of a mine here was {risk}"
    return f"{_chord(move)} opened a cell whose chance of a mine was {risk}"


def _chord(move: ReviewedMove) -> str:
    if not (wrong := move.wrong_flags):
        return "the chord trusted a flag that was not proven, and"
    return f"the chord trusted the wrong flag{'s' * (len(wrong) > 1)} at {places(wrong)}, and"


def _unsettled(judgement: Judgement, hit: bool) -> Comment:
    about = judgement.risk and f"; the chance of a mine here was about {percent(judgement.risk)}"
    sentence = f"It is called neither bad luck nor a mistake{about or ''}."
    label = "Not judged, mine" if hit else "Not judged"
    return Comment(label, "This position was too much work to count.", sentence)
