"""A short way to win a layout, knowing its mines."""

from typing import NamedTuple

from minewise.rules import EXPLODED, Layout, MoveKind
from minewise.rules.errors import wrong_type
from minewise.rules.size import require_safe_cell
from minewise.solver.clicks.options import ChordOptions
from minewise.solver.clicks.order import in_order
from minewise.solver.kernel.annealer import Annealer
from minewise.solver.kernel.chords import Chords
from minewise.solver.kernel.memory import COMPILED


class Effort(NamedTuple):
    """The rounds of the search, and the steps in a round for each cell that may be chorded."""

    rounds: int
    steps: int


EFFORT = Effort(24, 700) if COMPILED else Effort(3, 500)
# A field with fewer cells to choose from gets more rounds, and one with more gets no more steps.
_FEW_CELLS, _MOST_CELLS = 100, 2000


def fewest_clicks(layout: Layout) -> list[tuple[MoveKind, int, int]]:
    """Moves that win, each as kind, row and column: the fewest that a bounded search finds.

    The first is a reveal. A layout gives the same moves each time, within one release and build.
    """
    if not isinstance(layout, Layout):
        raise wrong_type("layout", "a Layout", layout)
    require_safe_cell(layout.size)
    return winning_moves(layout, EFFORT)


def winning_moves(layout: Layout, effort: Effort) -> list[tuple[MoveKind, int, int]]:
    options = ChordOptions(layout)
    # Touching a mine costs its flag, and touching a lone number saves its reveal.
    prices = [1 if face == EXPLODED else -1 for face in layout.faces]
    touches = {cell: sorted(flags | options.opens[cell]) for cell, flags in options.flags.items()}
    links = {cell: sorted(linked) for cell, linked in options.links.items()}
    annealer = Annealer(Chords(prices, touches, links), options.rivals())
    cells = min(max(len(touches), 1), _MOST_CELLS)
    chords = annealer.search(effort.rounds * max(_FEW_CELLS // cells, 1), effort.steps * cells)
    return [(kind, *cell) for kind, cell in in_order(layout, options, chords)]
