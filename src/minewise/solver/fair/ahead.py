"""The cells that are provably safe now, and those that will be after the likeliest next moves."""

from heapq import heappop, heappush, nsmallest
from typing import NamedTuple

from minewise.rules import COVERED, FLAGGED, Cell, Field, Layout, Position, distance
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET

# A player may be waiting, so the positions counted are few, and fewer on a large field.
_MOST_POSITIONS, _MOST_CELLS = 24, 30_000
_STEPS = BUDGET // 100
_BRANCHES = 6
# A player tends to go on with what the last move has shown. Any other cell counts as this far.
_DETOUR = 2


class SafeOnce(NamedTuple):
    """Once all of `opened` are open, all of `safe` are provably safe, whatever else is open."""

    opened: frozenset[Cell]
    safe: frozenset[Cell]


class _Run(NamedTuple):
    """Safe moves one after another, and one more to try."""

    travel: int
    cell: Cell
    order: int
    cells: bytes
    opened: frozenset[Cell]
    safe: frozenset[Cell]


def safe_ahead(position: Position, layout: Layout, near: Cell) -> list[SafeOnce]:
    """The first entry needs nothing opened. The others hold for as long as the layout does.

    The layout only gives the numbers that a move would show: each proof is from a position.
    """
    size, steps = position.size, _STEPS
    engine, field = engine_for(size), Field(size, layout)
    field.cells[:] = position.cells.replace(bytes([FLAGGED]), bytes([COVERED]))
    run = _Run(0, near, 0, b"", frozenset(), frozenset())
    found: list[SafeOnce] = []
    runs: list[_Run] = []
    tried = {run.opened}
    while True:
        cells = bytes(field.cells)
        engine.count(cells, size.mines, True, steps)
        steps -= engine.steps()
        safe = engine.certain(0)
        if (new := safe - run.safe) or not found:
            found.append(SafeOnce(run.opened, new))
        ways = [(distance(cell, run.cell) + _DETOUR * (cell not in new), cell) for cell in safe]
        for way, cell in nsmallest(_BRANCHES, ways):
            heappush(runs, _Run(run.travel + way, cell, len(tried), cells, run.opened, safe))
        if steps <= 0 or len(tried) >= min(_MOST_POSITIONS, _MOST_CELLS // size.area):
            return found
        while run.opened in tried:
            if not runs:
                return found
            run = heappop(runs)
            field.cells[:] = run.cells
            run = run._replace(opened=run.opened.union(field.reveal(run.cell).opened))
        tried.add(run.opened)
