"""A game played through once, with each move judged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from minewise.coach.review.judge import NO_VERDICT, Judge, Judgement, Verdict
from minewise.rules import Cell, Move, MoveKind, Replay, Turn

# Past the game's budget, the mines that were set off are still judged, but no more than a race has.
_MOST_MINES_JUDGED = 3


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """`wrong_flags` are those that a chord trusted. They are named, but play no part in judging."""

    move: Move
    wait_ms: int
    judgement: Judgement
    opened: tuple[Cell, ...]
    exploded: tuple[Cell, ...]
    wrong_flags: tuple[Cell, ...]
    is_wasted: bool
    planted: bool
    in_fair_game: bool = False

    @property
    def verdict(self) -> Verdict | None:
        """None for a flag move, a move that opened nothing, and one too hard to judge."""
        return self.judgement.verdict

    @property
    def is_mistake(self) -> bool:
        return not self.judgement.sound

    @property
    def took_a_risk(self) -> bool:
        return bool(self.exploded or self.judgement.risk)


def judged_moves(replay: Replay, judge: Judge) -> Iterator[tuple[Turn, ReviewedMove]]:
    clock, mines_hit = 0, 0
    for turn in replay.turns():
        move, opened, exploded = turn.move, turn.outcome.opened, turn.outcome.exploded
        judgement, wrong = NO_VERDICT, tuple[Cell, ...]()
        if opened or exploded:
            cells = [move.cell]
            if move.kind == MoveKind.CHORD:
                around = turn.before.neighbours(move.cell)
                cells = list(filter(turn.before.is_covered, around))
                flags = filter(turn.before.is_flagged, around)
                wrong = tuple(flag for flag in flags if flag not in replay.layout.mines)
            mines_hit += bool(exploded)
            at_any_cost = bool(exploded) and mines_hit <= _MOST_MINES_JUDGED
            judgement = judge.judge(turn.before, cells, at_any_cost)
            if replay.fair and judgement.verdict == Verdict.FORCED_GUESS and not exploded:
                # It could not have hit a mine, so no other guess was better.
                judgement = replace(judgement, sound=True)
            judge.see(turn.after, opened + exploded)
        wait, clock = max(move.time_ms - clock, 0), max(move.time_ms, clock)
        wasted = turn.before is turn.after
        planted = move.kind == MoveKind.FLAG and turn.after.is_flagged(move.cell)
        yield (
            turn,
            ReviewedMove(
                move, wait, judgement, opened, exploded, wrong, wasted, planted, replay.fair
            ),
        )
