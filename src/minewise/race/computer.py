"""The computer player.

Nothing that its rival does changes its play, so it plays its whole game when the race is dealt,
and the fold makes those moves as their times come. No server then has to stay alive to run it.
"""

import math
from dataclasses import dataclass
from random import Random

from minewise.race.log import Action, Opponent, Rules, Script, Timing
from minewise.race.seat import Seat, Side
from minewise.rules import Cell, Layout, Position
from minewise.solver import Deduction, Technique, best_move, explain
from minewise.solver.clues import Clues
from minewise.solver.patterns import comparisons

_ONE_NUMBER = frozenset({Technique.ALL_MINES, Technique.SATISFIED})
_MANY_NUMBERS = frozenset({Technique.CHAIN, Technique.MINE_COUNT})
TECHNIQUES = {
    Opponent.EASY: _ONE_NUMBER,
    Opponent.MEDIUM: frozenset(Technique) - _MANY_NUMBERS,
    Opponent.HARD: frozenset(Technique),
}
# Milliseconds for one unit of effort, set with benchmarks/computer.py.
_PACE = {Opponent.EASY: 1970, Opponent.MEDIUM: 1055, Opponent.HARD: 500}
_GUESS_EFFORT = 5.0
_CLICK_EFFORT = 0.4
_EFFORT_FOR_A_CELL_OF_TRAVEL = 0.15


@dataclass(frozen=True)
class Plan:
    cells: frozenset[Cell]
    effort: float


def script(
    level: Opponent, layout: Layout, start: Cell, timing: Timing, chance: Random, rules: Rules
) -> Script:
    """The computer's reveals, each with its time. Its choices come from `plan` alone."""
    side = Side(layout, start, rules.lives)
    seat, field, limit = Seat(side, timing.freeze), side.field, rules.limit or timing.limit
    moves: list[tuple[int, int]] = []
    time_ms, last = 0, start
    form = chance.lognormvariate(0, 0.08)
    while side.lives and field.safe_left and time_ms < limit:
        planned = plan(level, field.position, last, chance)
        thought = planned.effort
        while cells := sorted(filter(field.position.is_covered, planned.cells)):
            travel, last = min((math.dist(last, cell), cell) for cell in cells)
            effort = thought + _CLICK_EFFORT + _EFFORT_FOR_A_CELL_OF_TRAVEL * travel
            pause = effort * _PACE[level] * form * chance.lognormvariate(0, 0.35)
            time_ms, thought = max(time_ms, seat.thaws_at) + math.ceil(pause), 0
            moves.append((time_ms, layout.size.index(last)))
            seat.play(time_ms, Action.REVEAL, moves[-1][1])
    return tuple(moves)


def plan(level: Opponent, position: Position, last: Cell, chance: Random) -> Plan:
    """What this level opens next, and how hard it had to think."""
    # `explain` tries the techniques from the simplest up: if its answer is beyond a level, all are.
    found = explain(position, near=last)
    if found and found.safe and {step.technique for step in found.steps} <= TECHNIQUES[level]:
        return Plan(found.safe, max(map(_effort, found.steps)))
    return Plan(frozenset([_guess(level, position, chance)]), _GUESS_EFFORT)


def _effort(step: Deduction) -> float:
    if step.technique in _ONE_NUMBER:
        return 1.0
    return 5.0 if step.technique in _MANY_NUMBERS else 2.5


def _guess(level: Opponent, position: Position, chance: Random) -> Cell:
    if level == Opponent.HARD and (best := best_move(position)):
        return best
    clues = _with_mines_found(position, by_pairs=level != Opponent.EASY)
    size = position.size
    covered = filter(position.is_covered, map(size.cell, range(size.area)))
    unknown = [cell for cell in covered if cell not in clues.found]
    chance.shuffle(unknown)
    if level == Opponent.EASY:
        return unknown[0]

    def risk(cell: Cell) -> float:
        """As a person reckons it: by the worst number beside the cell, else by the whole field."""
        beside = [clues.live[clue] for clue in clues.touching([cell])]
        shares = (clue.lacks / len(clue.unknown) for clue in beside)
        return max(shares, default=size.mines / size.area)

    return min(unknown, key=risk)


def _with_mines_found(position: Position, by_pairs: bool) -> Clues:
    clues = Clues(position)
    while True:
        steps = [
            clues.deduce(Technique.ALL_MINES, [clue.cell], mines=clue.unknown)
            for clue in clues.live.values()
            if clue.lacks == len(clue.unknown)
        ]
        steps += [step for step in comparisons(clues) if step.mines] if by_pairs else []
        if not steps:
            return clues
        for step in steps:
            clues.learn(step)
