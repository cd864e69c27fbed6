"""Finds the idea that caused each wait and each mistake of one game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import dist
from statistics import median

from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.review.clicks import Clicks, clicks_in
from minewise.coach.review.judge import Judge, Verdict
from minewise.coach.review.moves import ReviewedMove, judged_moves
from minewise.rules import Cell, Ending, Move, MoveKind, Position, Replay, Turn, distance
from minewise.solver import Technique
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solve_within
from minewise.training.reasoning import Reasoning

NEARBY = 2
"""A needless guess is put down to a safe cell within this distance, if there was one."""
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
    is_known: bool = False
    """The reasoning behind earlier moves had settled its cells."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """Where the player went wrong: for a chord on a provably wrong flag, that is at the flag.

    `fatal` says that a mine went off.
    """

    at: int
    move: Move
    position: Position
    idea: str
    fatal: bool
    is_haste: bool = False
    """A guess with nothing to miss nearby, while one number gave a safe cell elsewhere."""

    @property
    def topic(self) -> str:
        """Haste is a choice about guessing, and says nothing of the skill with single numbers."""
        return GUESSING if self.is_haste else str(self.idea)


@dataclass(frozen=True)
class Attribution:
    """`idle_ms` is the time of the clicks that changed nothing, by move."""

    moves: list[ReviewedMove]
    waits: list[Wait]
    mistakes: list[Mistake]
    idle_ms: dict[int, int]
    clicks: Clicks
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
        cells = _cells_claimed(turn, move)
        is_known = bool(cells) and reasoning.has_used(cells)
        idea = _idea_used(reasoning, turn.before, move, cells)
        if move.move.kind == MoveKind.FLAG:
            wrong_flags.pop(cell, None)
            is_wrong = move.planted and cell not in replay.layout.mines
            if is_wrong and (missed := reasoning.missed(turn.before, [cell], False, cell)):
                wrong_flags[cell] = Mistake(at, move.move, turn.before, missed, fatal=False)
        elif move.is_mistake and (len(mistakes) < _MOST_MISTAKES or turn.ending == Ending.LOSS):
            flagged = [wrong_flags[flag] for flag in move.wrong_flags if flag in wrong_flags]
            mistake = min(flagged, key=lambda each: each.at, default=None) or _mistake(
                at, reasoning, turn, move
            )
            mistakes[mistake.at] = replace(mistake, fatal=bool(move.exploded))
        if timed:
            ms = carried_ms + move.wait_ms
            waits.append(Wait(at, move.move, turn.before, idea, ms, dist(last, cell), is_known))
        reasoning.see(turn.after, move.opened + move.exploded)
        # The clock starts at the first reveal, and a mine in a race costs a wait of its own.
        timed = (timed or bool(move.opened)) if not move.exploded else False
        carried_ms, last = 0, cell
    ending = played[-1][0].ending if played else Ending.UNFINISHED
    clicks = clicks_in(turn for turn, _ in played)
    return Attribution(moves, waits, list(mistakes.values()), idle_ms, clicks, ending)


def _cells_claimed(turn: Turn, move: ReviewedMove) -> list[Cell]:
    """Those that a sound move opened, or that a flag calls a mine."""
    if not move.planted and move.verdict != Verdict.SAFE:
        return []
    if move.move.kind != MoveKind.CHORD:
        return [move.move.cell]
    around = turn.before.neighbours(move.move.cell)
    return [cell for cell in move.opened[: len(around)] if cell in around]


def _idea_used(
    reasoning: Reasoning, position: Position, move: ReviewedMove, cells: list[Cell]
) -> str | None:
    if move.verdict == Verdict.FORCED_GUESS:
        return GUESSING
    new = (each for each in cells if not reasoning.has_used([each]))
    ideas = [reasoning.follow(position, each, mine=move.planted) for each in new]
    return max(filter(None, ideas), key=DIFFICULTY.__getitem__, default=None)


def _mistake(at: int, reasoning: Reasoning, turn: Turn, move: ReviewedMove) -> Mistake:
    position, cell = turn.before, move.judgement.cell
    assert cell, "a mistake is made on a cell"
    mistake = Mistake(at, move.move, position, GUESSING, fatal=False)
    if move.verdict == Verdict.FORCED_GUESS:
        return mistake
    if move.verdict == Verdict.BLUNDER:
        return replace(mistake, idea=reasoning.missed(position, [cell], True, cell) or CHORDS)
    safe = solve_within(position, BUDGET // _MOST_MISTAKES).safe
    near = [each for each in safe if distance(each, cell) <= NEARBY]
    idea = reasoning.missed(position, near or safe, False, cell) or GUESSING
    return replace(mistake, idea=idea, is_haste=not near and idea == Technique.SATISFIED)
