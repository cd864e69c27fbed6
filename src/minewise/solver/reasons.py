"""The simplest deduction in a position: each technique is tried in turn, the easiest first."""

from numbers import Real

from minewise.rules import Cell, Position, distance
from minewise.rules.errors import wrong_type
from minewise.rules.size import checked_pair
from minewise.solver.chains import chain_or_count
from minewise.solver.clues import Clues
from minewise.solver.deduction import Deduction, Technique
from minewise.solver.odds import solved_engine
from minewise.solver.patterns import comparisons

# One more step to follow is as much effort as looking this many cells farther away.
_CELLS_FOR_A_STEP = 3


def explain(position: Position, near: Cell | None = None) -> Deduction | None:
    """The simplest deduction that ends in a safe cell, preferring those near a given cell.

    Where no cell is safe, it is the simplest that finds a mine with no flag on it; failing that,
    None. Raises NoLayoutError if no layout fits the position.
    """
    if near is not None:
        near = checked_pair("near", near)
        if not all(isinstance(part, Real) for part in near):
            raise wrong_type("near", "a pair of row and column, as ints", near)
    engine = solved_engine(position)
    safe, mines = engine.certain(0), engine.certain(1)
    if safe:
        return prove_safe(position, safe, near)
    unflagged = frozenset(filter(position.is_covered, mines))
    return prove_mine(position, unflagged, near) if unflagged else None


def prove_safe(position: Position, cells: frozenset[Cell], near: Cell | None = None) -> Deduction:
    """The simplest reason why one of these cells, which must all be certain, is safe."""
    return _simplest_proof(position, cells, near, chance=0)


def prove_mine(position: Position, cells: frozenset[Cell], near: Cell | None = None) -> Deduction:
    """The simplest reason why one of these cells, which must all be certain, is a mine."""
    return _simplest_proof(position, cells, near, chance=1)


def is_flagged_already(position: Position, step: Deduction) -> bool:
    """Whether the player has marked all that the step finds."""
    return not step.safe and all(map(position.is_flagged, step.mines))


def _simplest_proof(
    position: Position, wanted: frozenset[Cell], near: Cell | None, chance: int
) -> Deduction:
    def settles(step: Deduction) -> frozenset[Cell]:
        return (step.mines if chance else step.safe) & wanted

    def effort(step: Deduction) -> tuple[int, int, bool]:
        to_follow = sum(not is_flagged_already(position, each) for each in step.steps[:-1])
        far = min(distance(cell, near) for cell in settles(step)) if near else 0
        deep = any(each.technique != Technique.ALL_MINES for each in step.needs)
        return deep, far + _CELLS_FOR_A_STEP * to_follow, step.technique == Technique.PAIR

    clues = Clues(position)
    while True:
        for find_steps in (_all_mines, _satisfied, comparisons):
            steps = find_steps(clues)
            if useful := list(filter(settles, steps)):
                return min(useful, key=effort)
            if steps:
                break
        else:
            return chain_or_count(clues, wanted, near or min(wanted), chance)
        for step in steps:
            clues.learn(step)


def _all_mines(clues: Clues) -> list[Deduction]:
    full = [clue for clue in clues.live.values() if clue.lacks == len(clue.unknown)]
    # The step that finds most goes first, so that later steps need few.
    full.sort(key=lambda clue: -clue.lacks)
    return [clues.deduce(Technique.ALL_MINES, [clue.cell], mines=clue.unknown) for clue in full]


def _satisfied(clues: Clues) -> list[Deduction]:
    met = [clue for clue in clues.live.values() if not clue.lacks]
    return [clues.deduce(Technique.SATISFIED, [clue.cell], safe=clue.unknown) for clue in met]
