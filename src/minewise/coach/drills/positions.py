"""A drill's position for the player, with flags, and for the solver, with known mines."""

from collections.abc import Iterable
from dataclasses import replace

from minewise.rules import EXPLODED, FLAGGED, Cell, Field, Layout, Position


def cells_of(position: Position) -> list[Cell]:
    return [position.size.cell(index) for index in range(position.size.area)]


def with_flags(position: Position) -> Position:
    """Known mines as a player sees them."""
    return replace(position, cells=position.cells.replace(bytes([EXPLODED]), bytes([FLAGGED])))


def trusting_flags(position: Position) -> Position:
    """Flags as known mines. Only for a position whose flags have been proved."""
    return replace(position, cells=position.cells.replace(bytes([FLAGGED]), bytes([EXPLODED])))


def settled(
    position: Position, layout: Layout, cells: Iterable[Cell], opening: bool = True
) -> Position:
    """The position with the mines among these cells flagged, and the others unflagged or opened."""
    played = Field(position.size, layout)
    played.cells[:] = position.cells
    for cell in cells:
        played.set_flag(cell, planted=cell in layout.mines)
        if opening:
            played.reveal(cell)
    return played.position
