"""Picks positions in which one idea is the only way on, and has the solver explain every cell."""

from collections.abc import Iterator
from dataclasses import replace

from minewise.coach.drills.drill import Drill, cells_of, settled, task_for
from minewise.coach.drills.search import played_positions
from minewise.coach.drills.uncertainty import (
    NEAR_ENOUGH_POINTS,
    either_way,
    guessing_drill,
    tightest_number,
)
from minewise.coach.explanation import explain_step
from minewise.coach.ideas import CHORDS, FLAGS, GUESSING, IDEAS
from minewise.rules import EXPLODED, FLAGGED, Cell, Draws, InputError, Layout, Position
from minewise.solver import Deduction, Odds, Technique, best_move, solve
from minewise.solver.reasons import prove_mine, prove_safe
from minewise.solver.trial import Trials

_MOST_GAMES = 20_000
_MOST_ASKED = 6
_MOST_CLUES = 4
_MOST_STEPS = 4
# A guess must be better by this many points, for a person to tell without the solver.
_CLEAR_LEAD = 10

_FOUND_AS_FLAGS = bytes.maketrans(bytes([EXPLODED]), bytes([FLAGGED]))


def make_drill(idea: str, seed: str) -> Drill:
    """The same idea and seed give the same drill."""
    if idea not in IDEAS:
        raise InputError(f"{idea[:40]!r} has no drills. Use one of: {', '.join(IDEAS)}.")
    draws = Draws(f"drill:{idea}:{seed}")
    for _ in range(_MOST_GAMES):
        for layout, position, steps in played_positions(idea, draws):
            if idea == GUESSING:
                drill = None if steps else _guess(position)
            elif not (step := _only_step(idea, position, steps)):
                continue
            elif idea == FLAGS:
                drill = _wrong_flag(layout, position, step, draws)
            else:
                drill = _explained(idea, layout, position, step)
            if drill:
                return drill
    raise InputError("This seed gives no drill. Try another.")


def _only_step(idea: str, position: Position, steps: list[Deduction]) -> Deduction | None:
    """The step to ask for, if it is of this idea and no step as simple finds anything else."""
    technique = Technique.SATISFIED if idea in (FLAGS, CHORDS) else idea
    if technique in (Technique.CHAIN, Technique.MINE_COUNT) and not steps:
        safe = solve(position).safe
        steps = [step for step in [prove_safe(position, safe)] if step.safe == safe] if safe else []
    if {step.technique for step in steps} != {technique}:
        return None
    step = max(steps, key=lambda each: len(each.safe | each.mines))
    asked = step.safe | step.mines
    alone = all(other.safe | other.mines <= asked for other in steps)
    fewest = 2 if idea == CHORDS else 1
    short = fewest <= len(asked) <= _MOST_ASKED and 1 <= len(step.clues) <= _MOST_CLUES
    return step if alone and short else None


def _explained(idea: str, layout: Layout, position: Position, step: Deduction) -> Drill | None:
    """None where a reason would be too long, or the answer would open cells that it speaks of."""
    shown, asked = _with_flags(position), step.safe | step.mines
    after = settled(shown, layout, asked, opening=idea != FLAGS)
    if sum(old != new for old, new in zip(shown.cells, after.cells, strict=True)) > len(asked):
        return None
    odds, reasons = solve(position), {}
    for cell in sorted((odds.safe | odds.mines) - asked):
        prove = prove_safe if cell in odds.safe else prove_mine
        steps = prove(position, frozenset([cell]), cell).steps
        if len(steps) > _MOST_STEPS or len(steps[-1].clues) > _MOST_CLUES:
            return None
        reasons[cell] = tuple(explain_step(position, each) for each in steps)
    reasons |= either_way(list(_example_layouts(position, layout, odds)))
    task = task_for(idea, shown, len(step.safe), len(step.mines))
    answer = tuple(explain_step(position, each) for each in step.steps)
    return Drill(idea, task, shown, asked, answer, after, odds.safe, odds.mines, reasons)


def _wrong_flag(layout: Layout, position: Position, step: Deduction, draws: Draws) -> Drill | None:
    """Here no flag is taken on trust, so each of them gets its reason too."""
    if not 2 <= position.cells.count(EXPLODED) < position.size.mines:
        return None
    wrong = sorted(step.safe)[draws.below(len(step.safe))]
    cells = bytearray(_with_flags(position).cells)
    cells[position.size.index(wrong)] = FLAGGED
    shown = replace(position, cells=bytes(cells))
    proof = prove_safe(shown, frozenset([wrong]))
    if len(proof.steps) > _MOST_STEPS or any(len(each.clues) != 1 for each in proof.steps):
        return None
    return _explained(FLAGS, layout, shown, replace(proof, safe=frozenset([wrong])))


def _guess(position: Position) -> Drill | None:
    odds = solve(position)
    if odds.safe or odds.mines:
        return None
    risks = {
        (row, column): round(100 * (odds.probabilities[row][column] or 0))
        for row, column in filter(position.is_covered, cells_of(position))
    }
    lowest = min(risks.values())
    worse = [risk for risk in risks.values() if risk > lowest + NEAR_ENOUGH_POINTS]
    if lowest < 1 or 2 * len(worse) < len(risks) or max(worse) > 99:
        return None
    if min(worse) < lowest + _CLEAR_LEAD:
        return None
    drill = guessing_drill(_with_flags(position), risks)

    def estimate(cell: Cell) -> float:
        tightest = tightest_number(drill.position, cell)
        return 100 * tightest[1] / tightest[2] if tightest else risks[cell]

    # The lesson's rule of thumb must lead to the answer, and to nothing else.
    if min(map(estimate, drill.asked)) >= min(map(estimate, risks.keys() - drill.asked)):
        return None
    # Or a hint would give the very answer that the drill calls wrong.
    return drill if best_move(position) in drill.asked else None


def _example_layouts(position: Position, layout: Layout, odds: Odds) -> Iterator[frozenset[Cell]]:
    """Layouts that fit: the true one, and for each uncertain cell a like one that differs there."""
    numbers = [cell for cell in cells_of(position) if position.number(cell) is not None]
    covered = filter(position.is_covered, cells_of(position))
    uncertain = [cell for cell in covered if cell not in odds.safe | odds.mines]
    differing: set[Cell] = set()
    yield layout.mines
    for first in uncertain:
        if first in differing:
            continue
        changed, decided = {first}, {first}
        for cell in sorted(set(uncertain) - decided):
            decided.add(cell)
            mines = (layout.mines & decided) ^ changed
            if not Trials(position, mines, decided - mines).fits(numbers, with_total=True):
                changed.add(cell)
        differing |= changed
        yield layout.mines ^ changed


def _with_flags(position: Position) -> Position:
    return replace(position, cells=position.cells.translate(_FOUND_AS_FLAGS))
