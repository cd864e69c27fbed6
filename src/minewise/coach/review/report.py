"""The review of a whole game."""

from collections import Counter
from dataclasses import dataclass
from heapq import nlargest

from minewise.coach.messages.review import NO_CELL_OPENED
from minewise.coach.review.comments import Comment, comment_on, praise
from minewise.coach.review.judge import GAME_BUDGET, Judge
from minewise.coach.review.moves import ReviewedMove, judged_moves
from minewise.rules import Ending, Field, Position, Replay

_MOST_TURNING_POINTS = 12
# The worst mistake always gets its proof. The others do if the game's positions were light work,
# and as far as the field allows: 41 more on Expert, 2 on the largest.
_CELLS_EXPLAINED = 20_000


@dataclass(frozen=True)
class Review:
    """`moves` and `comments` run side by side, up to the move that ended the game.

    `key_move` and `turning_points` are indexes into them.
    """

    result: Ending
    time_ms: int
    bbbv: int
    bbbv_solved: int
    moves: list[ReviewedMove]
    comments: list[Comment]
    key_move: int | None
    """The move that mattered. None if no cell was revealed."""
    turning_points: list[int]

    @property
    def summary(self) -> str:
        """What is said of the move that mattered."""
        if self.key_move is None:
            return NO_CELL_OPENED
        return self.comments[self.key_move].sentence

    @property
    def missed(self) -> dict[str, int]:
        """How often each lesson was missed, the most often first."""
        return dict(Counter(each.lesson for each in self.comments if each.lesson).most_common())

    @property
    def avoidable(self) -> bool | None:
        """Whether a mistake lost the game. None unless it was lost, and that could be judged."""
        mines = [move for move in self.moves if move.exploded and self.result == Ending.LOSS]
        if any(move.is_mistake for move in mines):
            return True
        return False if mines and not any(move.judgement.estimated for move in mines) else None

    @property
    def speed(self) -> float | None:
        """Solved 3BV a second. A game that took no time has none."""
        return 1000 * self.bbbv_solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV for each hundred clicks."""
        return 100 * self.bbbv_solved / len(self.moves) if self.moves else None


def review(replay: Replay, budget: int = GAME_BUDGET) -> Review:
    """Judge a game. Past `budget` steps of the solver, the moves that need it are left unjudged."""
    layout, size = replay.layout, replay.layout.size
    moves: list[ReviewedMove] = []
    mistakes: dict[int, Position] = {}
    result, last = Ending.UNFINISHED, Field(size).position
    judge = Judge(size, budget)
    for turn, move in judged_moves(replay, judge):
        if move.is_mistake:
            mistakes[len(moves)] = turn.before
        moves.append(move)
        result, last = turn.ending, turn.after

    def weight(at: int) -> tuple[bool, bool, float, int]:
        """A mine matters most, and of several the last that was a mistake. Then the worst risk."""
        move = moves[at]
        risk = 0 if move.exploded else move.judgement.risk or 0
        return bool(move.exploded), move.is_mistake, risk, at

    affordable = _CELLS_EXPLAINED // size.area if judge.steps < budget // 10 else 0
    positions = {at: mistakes[at] for at in nlargest(affordable + 1, mistakes, weight)}
    comments = [comment_on(move, positions.get(at)) for at, move in enumerate(moves)]
    risky = (at for at, move in enumerate(moves) if move.took_a_risk)
    turning_points = nlargest(_MOST_TURNING_POINTS, risky, weight)
    key_move = turning_points[0] if turning_points else _slowest(moves)
    if key_move is not None and not any(m.took_a_risk or m.judgement.estimated for m in moves):
        comments[key_move] = praise(moves[key_move], comments[key_move])
    return Review(
        result,
        sum(move.wait_ms for move in moves),
        layout.bbbv,
        layout.bbbv_solved(last),
        moves,
        comments,
        key_move,
        sorted(turning_points),
    )


def _slowest(moves: list[ReviewedMove]) -> int | None:
    """In a game with no risk in it, what is left to learn from is the longest think."""
    opening = (at for at, move in enumerate(moves) if move.opened)
    return max(opening, key=lambda at: (moves[at].wait_ms, at), default=None)
