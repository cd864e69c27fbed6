"""Deductions that take many numbers at once, or the total of mines."""

from collections.abc import Iterator

from minewise.rules import Cell, distance
from minewise.solver.clues import Clues
from minewise.solver.deduction import Deduction, Technique
from minewise.solver.trial import Trials

# Past this many sets of clues, a chain from which no clue can be dropped has to do.
_MOST_TRIALS = 1500


def chain_or_count(clues: Clues, certain: frozenset[Cell], near: Cell, chance: int) -> Deduction:
    """A reason for some of these cells, which all have this chance of a mine: 0 or 1."""
    mines = {cell for cell, step in clues.found.items() if cell in step.mines}
    trials = Trials(clues.position, mines, clues.found.keys() - mines)
    everything = sorted(clues.live, key=lambda clue: distance(clue, near))
    local = trials.settled(everything, False, chance) & certain
    with_total = not local
    cells = local or certain

    def proves(chain: list[Cell]) -> bool:
        """The last chain to pass is the one given, so its cells are kept."""
        nonlocal cells
        proven = trials.settled(chain, with_total, chance) & certain
        cells = proven or cells
        return bool(proven)

    chain = trials.fewest(everything, proves)
    if with_total:
        technique = Technique.MINE_COUNT
    else:
        technique = Technique.CHAIN
        shorter = _connected_sets(clues, clues.touching(local), len(chain) - 1, near)
        chain = next((tried for tried in shorter if not trials.spent and proves(tried)), chain)
    return clues.deduce(technique, sorted(chain), *((cells, ()) if chance == 0 else ((), cells)))


def _connected_sets(
    clues: Clues, seeds: list[Cell], largest: int, near: Cell
) -> Iterator[list[Cell]]:
    """Linked sets of three clues or more that hold a seed: smallest first, then nearest."""
    linked = {cell: clues.touching(clue.unknown) for cell, clue in clues.live.items()}
    sets = [frozenset([seed]) for seed in sorted(seeds, key=lambda seed: distance(seed, near))]
    trials_left = _MOST_TRIALS
    for length in range(2, largest + 1):
        grown = (old | {new} for old in sets for cell in sorted(old) for new in linked[cell])
        sets = [chain for chain in dict.fromkeys(grown) if len(chain) == length]
        if length > 2:
            yield from map(sorted, sets[:trials_left])
            trials_left -= len(sets)
        if trials_left <= 0 or len(sets) > _MOST_TRIALS:
            return
