"""Turns a set of chords into moves, in an order that is easy to follow by eye.

Play crosses the field along its longer side. Of the few things to do that lie furthest behind, it
takes the nearest, so that steps are short and nothing is left to come back for.
"""

from bisect import insort
from collections.abc import Iterator
from functools import partial

from minewise.rules import COVERED, Cell, Field, Layout, MoveKind, Size
from minewise.solver.clicks.options import ChordOptions

_CHOICES = 12


def in_order(
    layout: Layout, options: ChordOptions, chords: list[int]
) -> Iterator[tuple[MoveKind, Cell]]:
    size, field = layout.size, Field(layout.size, layout)
    progress = partial(_progress, size)
    to_chord = set(map(size.cell, chords))
    ready = sorted(_reveals(size, options, chords), key=progress)
    here = ready[0]
    while ready:
        cell = min(ready[:_CHOICES], key=partial(_squared_distance, here))
        ready.remove(cell)
        if field.state(cell) == COVERED:
            yield MoveKind.REVEAL, cell
            outcome = field.reveal(cell)
        else:
            covered = {near for near in size.neighbours(cell) if field.state(near) == COVERED}
            if covered <= layout.mines:
                continue
            flags = sorted(covered & layout.mines)
            while flags:
                here = min(flags, key=partial(_squared_distance, here))
                flags.remove(here)
                yield MoveKind.FLAG, here
                field.set_flag(here, planted=True)
            yield MoveKind.CHORD, cell
            outcome = field.chord(cell)
        here = cell
        for opened in to_chord.intersection(outcome.opened):
            insort(ready, opened, key=progress)


def _reveals(size: Size, options: ChordOptions, chords: list[int]) -> list[Cell]:
    """Where each group starts, and each lone number that no chord opens."""
    lone = options.lone.difference(*(options.opens[chord] for chord in chords))
    zeros: dict[int, list[int]] = {}
    for zero, opening in options.opening_of.items():
        zeros.setdefault(opening, []).append(zero)
    reveals = list(map(size.cell, lone))
    for group in options.groups(chords):
        cells = (size.cell(cell) for member in group for cell in zeros.get(member, [member]))
        reveals.append(min(cells, key=partial(_progress, size)))
    return reveals


def _progress(size: Size, cell: Cell) -> tuple[int, int]:
    row, column = cell
    return (column, row) if size.width >= size.height else (row, column)


def _squared_distance(cell: Cell, other: Cell) -> int:
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
