"""Picks positions in which one idea is the only way on, and has the solver explain every cell."""

from dataclasses import replace

from minewise.coach.drills.drill import Drill, task_for
from minewise.coach.drills.guessing import clear_guess
from minewise.coach.drills.positions import settled, with_flags
from minewise.coach.drills.search import played_positions
from minewise.coach.drills.uncertainty import either_way, example_layouts
from minewise.coach.explanation import explain_step
from minewise.coach.ideas import CHORDS, FLAGS, GUESSING, IDEAS
from minewise.rules import EXPLODED, FLAGGED, Draws, InputError, Layout, Position
from minewise.solver import Deduction, Technique, solve
from minewise.solver.reasons import prove_mine, prove_safe

_MOST_GAMES = 20_000
_MOST_ASKED = 6
_MOST_CLUES = 4
_MOST_STEPS = 4


def make_drill(idea: str, seed: str) -> Drill:
    """The same idea and seed give the same drill."""
    if idea not in IDEAS:
        raise InputError(f"{idea[:40]!r} has no drills. Use one of: {', '.join(IDEAS)}.")
    draws = Draws(f"drill:{idea}:{seed}")
    for _ in range(_MOST_GAMES):
        for layout, position, steps in played_positions(idea, draws):
            if idea == GUESSING:
                drill = None if steps else clear_guess(position)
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
    shown, asked = with_flags(position), step.safe | step.mines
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
    reasons |= either_way(list(example_layouts(position, odds, layout.mines)))
    task = task_for(idea, shown, len(step.safe), len(step.mines))
    answer = tuple(explain_step(position, each) for each in step.steps)
    return Drill(idea, task, shown, asked, answer, after, odds.safe, odds.mines, reasons)


def _wrong_flag(layout: Layout, position: Position, step: Deduction, draws: Draws) -> Drill | None:
    """Here no flag is taken on trust, so each of them gets its reason too."""
    if not 2 <= position.cells.count(EXPLODED) < position.size.mines:
        return None
    wrong = sorted(step.safe)[draws.below(len(step.safe))]
    cells = bytearray(with_flags(position).cells)
    cells[position.size.index(wrong)] = FLAGGED
    shown = replace(position, cells=bytes(cells))
    proof = prove_safe(shown, frozenset([wrong]))
    if len(proof.steps) > _MOST_STEPS or any(len(each.clues) != 1 for each in proof.steps):
        return None
    return _explained(FLAGS, layout, shown, replace(proof, safe=frozenset([wrong])))
