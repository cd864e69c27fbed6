"""Positions to try the solver on.

positions.jsonl has 250 from seeded games, with odds worked out in exact fractions: `border` lists
[row, column, chance] for the covered cells beside a number, and `elsewhere` serves for the others.
"""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from minewise.rules import COVERED, EXPLODED, FLAGGED, Layout, Position, Size
from tests.drawing import rows

RECORDS = list(
    map(json.loads, Path(__file__).with_name("positions.jsonl").read_text().splitlines())
)
PLAYED = [Position.from_text(record["position"]) for record in RECORDS]
CORNERS = "5x5x2\nHHHH1\nHHHHH\nHHHHH\nHHHHH\n1HHHH\n"

_STATES = {"H": COVERED, "F": FLAGGED, "!": EXPLODED} | {str(n): n for n in range(9)}


def position_from(drawing, mines):
    """H is covered, F a flag and ! an exploded mine. Nothing checks that a layout fits."""
    lines = rows(drawing)
    cells = bytes(_STATES[symbol] for line in lines for symbol in line)
    return Position(Size(len(lines[0]), len(lines), mines), cells)


def random_layout(size, chance):
    return Layout(size, frozenset(map(size.cell, chance.sample(range(size.area), size.mines))))


def showing(layout, is_open):
    size = layout.size
    faces = enumerate(layout.faces)
    cells = (
        face if face != EXPLODED and is_open(*size.cell(at)) else COVERED for at, face in faces
    )
    return Position(size, bytes(cells))


def lattice(side, seed="lattice"):
    """Numbers on every second row and column: one border in two dimensions, the hardest kind."""
    layout = random_layout(Size(side, side, side * side // 3), random.Random(seed))
    return layout, showing(layout, lambda row, column: row % 2 and column % 2)


def small_position(seed, most_covered=12):
    """Few enough covered cells to list every layout, with stray flags and exploded mines."""
    chance = random.Random(seed)
    width, height = chance.randint(1, 6), chance.randint(2, 5)
    area = width * height
    size = Size(width, height, min(round(area * chance.uniform(0.1, 0.5)), most_covered // 2))
    layout = random_layout(size, chance)
    cells = bytearray(layout.faces)
    mines = [at for at in range(area) if cells[at] == EXPLODED]
    safe = [at for at in range(area) if cells[at] != EXPLODED]
    most = min(len(safe), most_covered - len(mines))
    hidden = chance.sample(safe, max(chance.randint(0, most), chance.randint(0, most)))
    for at in hidden + [at for at in mines if chance.random() > 0.1]:
        cells[at] = FLAGGED if chance.random() < 0.15 else COVERED
    return Position(size, bytes(cells))


small_positions = st.integers(0, 2**32).map(small_position)


@st.composite
def tampered_positions(draw):
    """A small position with one number or its total changed, so that often no layout fits."""
    position = draw(small_positions)
    size, cells = position.size, bytearray(position.cells)
    numbers = [at for at, state in enumerate(cells) if state < COVERED]
    change = draw(st.sampled_from([-1, 1, 2]))
    if numbers and draw(st.booleans()):
        at = draw(st.sampled_from(numbers))
        cells[at] = min(abs(cells[at] + change), 8)
        return Position(size, bytes(cells))
    mines = min(abs(size.mines + change), size.area)
    return Position(Size(size.width, size.height, mines), position.cells)
