"""Puts each wait and each mistake of one game down to an idea."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import dist
from statistics import median

from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.review.judge import Judge, Verdict
from minewise.coach.review.moves import ReviewedMove, judged_moves
from minewise.rules import Cell, Ending, Move, MoveKind, Position, Replay, Turn
from minewise.solver import Technique
from minewise.solver.chains import distance
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solve_within
from minewise.training.reasoning import Reasoning

_DIFFICULTY: dict[str | None, int] = {idea: rank for rank, idea in enumerate((None, *Technique))}
# A needless guess is put down to what was missed on the spot, if anything was.
_ON_THE_SPOT = 2
_MOST_MISTAKES = 50


@dataclass(frozen=True, slots=True)
class Wait:
    """The time before a move that changed the field. `at` counts moves from 0.

    `idea` is one of `coach.ideas.IDEAS`. It is None where the move needed nothing new, was a
    mistake, or was too much work to judge. `travel` is in cells, from the last such move.
    """

    at: int
    move: Move
    position: Position
    idea: str | None
    ms: int
    travel: float


@dataclass(frozen=True, slots=True)
class Mistake:
    """Where the player went wrong: for a chord on a provably wrong flag, that is at the flag.

    `risk` is the chance of a mine beyond that of the best move. `fatal` says that one went off.
    """

    at: int
    move: Move
    position: Position
    idea: str
    risk: float
    fatal: bool


@dataclass(frozen=True)
class Attribution:
    """`idle_ms` is the time of the clicks that changed nothing, by move."""

    moves: list[ReviewedMove]
    waits: list[Wait]
    mistakes: list[Mistake]
    idle_ms: dict[int, int]
    ending: Ending


def attribute(replay: Replay, judged: Iterable[ReviewedMove] | None = None) -> Attribution:
    """A caller that has reviewed the game passes its moves, so that they are judged only once."""
    size = replay.layout.size
    played = list(
        judged_moves(replay, Judge(size))
        if judged is None
        else zip(replay.turns(), judged, strict=True)
    )
    moves = [move for _, move in played]
    a_click_ms = int(median(move.wait_ms for move in moves)) if moves else 0
    reasoning, waits, mistakes = Reasoning(size), list[Wait](), dict[int, Mistake]()
    wrong_flags: dict[Cell, Mistake] = {}
    idle_ms: dict[int, int] = {}
    carried_ms, timed, last = 0, False, (0, 0)
    for at, (turn, move) in enumerate(played):
        cell = move.move.cell
        if move.is_wasted:
            # Players click idly while they think. The thought belongs to the next real move.
            idle_ms[at] = min(move.wait_ms, a_click_ms)
            carried_ms += move.wait_ms - idle_ms[at]
            continue
        idea = _idea_used(reasoning, turn, move)
        if move.move.kind == MoveKind.FLAG:
            wrong_flags.pop(cell, None)
            is_wrong = move.planted and cell not in replay.layout.mines
            if is_wrong and (missed := reasoning.missed(turn.before, [cell], False, cell)):
                wrong_flags[cell] = Mistake(at, move.move, turn.before, missed, 0, False)
        elif move.is_mistake and len(mistakes) < _MOST_MISTAKES:
            risk = max((move.judgement.risk or 0) - (move.judgement.best_risk or 0), 0)
            flagged = [wrong_flags[flag] for flag in move.wrong_flags if flag in wrong_flags]
            mistake = min(flagged, key=lambda each: each.at, default=None) or Mistake(
                at, move.move, turn.before, _idea_missed(reasoning, turn, move), 0, False
            )
            mistakes[mistake.at] = replace(mistake, risk=risk, fatal=bool(move.exploded))
        if timed:
            ms = carried_ms + move.wait_ms
            waits.append(Wait(at, move.move, turn.before, idea, ms, dist(last, cell)))
        reasoning.see(turn.after, move.opened + move.exploded)
        # The clock starts at the first reveal, and a mine in a race costs a wait of its own.
        timed = (timed or bool(move.opened)) if not move.exploded else False
        carried_ms, last = 0, cell
    ending = played[-1][0].ending if played else Ending.UNFINISHED
    return Attribution(moves, waits, list(mistakes.values()), idle_ms, ending)


def _idea_used(reasoning: Reasoning, turn: Turn, move: ReviewedMove) -> str | None:
    position, cell = turn.before, move.move.cell
    if move.verdict == Verdict.FORCED_GUESS:
        return GUESSING
    if not move.planted and move.verdict != Verdict.SAFE:
        return None
    cells = [cell]
    if move.move.kind == MoveKind.CHORD:
        cells = [near for near in position.neighbours(cell) if position.is_covered(near)]
    new = (each for each in cells if not reasoning.has_used([each]))
    ideas = [reasoning.follow(position, each, mine=move.planted) for each in new]
    return max(ideas, key=_DIFFICULTY.__getitem__, default=None)


def _idea_missed(reasoning: Reasoning, turn: Turn, move: ReviewedMove) -> str:
    position, cell = turn.before, move.judgement.cell
    assert cell, "a mistake is made on a cell"
    if move.verdict == Verdict.FORCED_GUESS:
        return GUESSING
    if move.verdict == Verdict.BLUNDER:
        return reasoning.missed(position, [cell], True, cell) or CHORDS
    safe = solve_within(position, BUDGET // _MOST_MISTAKES).safe
    near = [each for each in safe if distance(each, cell) <= _ON_THE_SPOT]
    return reasoning.missed(position, near or safe, False, cell) or GUESSING
