"""Draws a layout evenly from all that fit a position and give a move its outcome.

The cells beside numbers are settled one at a time, each by its exact chance given those before it.
Along any layout these chances multiply to one over the count of layouts, so all are equally likely.
The mines that are left are then shuffled among the cells that touch no number.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from minewise.rules import COVERED, FLAGGED, Cell, Layout, Position, Size, distance
from minewise.rules.draws import Draws
from minewise.solver.engines import engine_for
from minewise.solver.fair.ruling import Ruling
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.kernel.states import MINE, SAFE

# Where the whole field is too much work: how far from the move the mines may change, in turn.
_REACHES = (2, 3, 4, 6, 9, 14, 21)
_WITHOUT_FLAGS = bytes.maketrans(bytes([FLAGGED]), bytes([COVERED]))


class _NotDrawnError(Exception):
    """No layout fits, or counting them is too much work."""


def layout_for(
    position: Position,
    layout: Layout,
    cells: list[Cell],
    ruling: Ruling,
    draws: Draws,
) -> Layout:
    """A layout that fits the position, with a mine in one of the cells or in none, as was ruled.

    `layout` is the present one. It stays if it gives that outcome, which keeps the draw even, since
    it was drawn evenly itself. It also stays if no other can be found.
    """
    hit = ruling.hits_a_mine
    if layout.mines.isdisjoint(cells) != hit:
        return layout
    size = position.size
    for states, allowed in _attempts(position, layout, cells, ruling):
        with suppress(_NotDrawnError):
            draw = _LayoutDraw(size, states, draws, allowed)
            draw.settle_move([size.index(cell) for cell in cells], hit)
            return draw.finish()
    return layout


def _attempts(
    position: Position, layout: Layout, cells: list[Cell], ruling: Ruling
) -> Iterator[tuple[bytearray, int]]:
    """The whole field. Then ever more of the border near the move, with the rest of it held."""
    size, states = position.size, position.cells.translate(_WITHOUT_FLAGS)
    if ruling != Ruling.UNCOUNTED:
        yield bytearray(states), BUDGET
    away = {
        at: min(distance(size.cell(at), cell) for cell in cells) for at in _border(size, states)
    }
    for reach in _REACHES:
        held = bytearray(states)
        for at in away:
            if away[at] > reach:
                held[at] = MINE if layout.faces[at] == MINE else SAFE
        yield held, BUDGET // len(_REACHES)


def _border(size: Size, states: bytes | bytearray) -> list[int]:
    numbers = (around for around, state in zip(size.around, states, strict=True) if state < COVERED)
    return sorted({near for around in numbers for near in around if states[near] == COVERED})


class _LayoutDraw:
    """One draw. `states` are a position's cells, in which covered ones become MINE or SAFE."""

    def __init__(self, size: Size, states: bytearray, draws: Draws, steps: int) -> None:
        self._size, self._states, self._draws, self._steps = size, states, draws, steps

    def settle_move(self, cells: list[int], hit: bool) -> None:
        """For a hit, draws which of the cells is the first to hold a mine."""
        first = self._first_mine(cells) if hit else len(cells)
        for place, cell in enumerate(cells[: first + 1]):
            self._states[cell] = MINE if place == first else SAFE

    def finish(self) -> Layout:
        size, states = self._size, self._states
        chances = self._chances(states)
        for cell in _border(size, states):
            chance = chances[cell // size.width][cell % size.width] or 0
            is_certain = chance in (0, 1)
            is_mine = chance if is_certain else self._fraction() < chance
            states[cell] = MINE if is_mine else SAFE
            if not is_certain:
                chances = self._chances(states)
        mines = [cell for cell, state in enumerate(states) if state == MINE]
        rest = [cell for cell, state in enumerate(states) if state == COVERED]
        while len(mines) < size.mines:
            pick = self._draws.below(len(rest))
            rest[pick], rest[-1] = rest[-1], rest[pick]
            mines.append(rest.pop())
        return Layout(size, frozenset(map(size.cell, mines)))

    def _first_mine(self, cells: list[int]) -> int:
        states, all_safe, weights = self._states.copy(), 1.0, []
        for cell in cells:
            row, column = self._size.cell(cell)
            chance = self._chances(states)[row][column] or 0
            weights.append(all_safe * chance)
            if chance == 1:
                break
            all_safe *= 1 - chance
            states[cell] = SAFE
        sums = list(accumulate(weights))
        drawn = self._fraction() * sums[-1]
        for place, reached in enumerate(sums):
            if drawn < reached:
                return place
        raise _NotDrawnError

    def _chances(self, states: bytearray) -> list[list[float | None]]:
        engine = engine_for(self._size)
        fits = engine.count(bytes(states), self._size.mines, True, max(self._steps, 0))
        self._steps -= engine.steps()
        if not fits or not engine.is_exact():
            raise _NotDrawnError
        return engine.probabilities()

    def _fraction(self) -> float:
        """From 0 up to 1, with all of a double's 53 bits."""
        return (self._draws.word() << 21 | self._draws.word() >> 11) / 2**53
