"""What moves do to cells. A game or a race decides when play ends."""

from collections.abc import Iterable
from dataclasses import dataclass

from minewise.rules.layout import Layout
from minewise.rules.position import COVERED, EXPLODED, FLAGGED, Position
from minewise.rules.size import Cell, Size


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one move did. `refused` marks a flag too many."""

    opened: tuple[Cell, ...] = ()
    exploded: tuple[Cell, ...] = ()
    refused: bool = False


class Field:
    """Cells over a layout. Flags can be planted before the layout is there; nothing else can."""

    def __init__(self, size: Size, layout: Layout | None = None) -> None:
        self.size = size
        self.layout = layout
        self.cells = bytearray([COVERED]) * size.area
        self.safe_left = size.area - size.mines

    @property
    def position(self) -> Position:
        return Position(self.size, bytes(self.cells))

    def state(self, cell: Cell) -> int:
        return self.cells[self.size.index(cell)]

    def set_flag(self, cell: Cell, planted: bool) -> None:
        if self.state(cell) in (COVERED, FLAGGED):
            self.cells[self.size.index(cell)] = FLAGGED if planted else COVERED

    def reveal(self, cell: Cell) -> Outcome:
        return self._open([self.size.index(cell)])

    def chord(self, cell: Cell) -> Outcome:
        return self._open(map(self.size.index, self.chord_targets(cell)))

    def chord_targets(self, cell: Cell) -> list[Cell]:
        """The cells that a chord here would reveal: none unless the flags match the number."""
        around = self.size.neighbours(cell)
        if sum(self.state(near) in (FLAGGED, EXPLODED) for near in around) != self.state(cell):
            return []
        return [near for near in around if self.state(near) == COVERED]

    def _open(self, indexes: Iterable[int]) -> Outcome:
        queue = [index for index in indexes if self.cells[index] == COVERED]
        if not queue:
            return Outcome()
        assert self.layout, "mines are laid before the first reveal"
        cells, faces, around = self.cells, self.layout.faces, self.size.around
        for index in queue:
            cells[index] = faces[index]
        for index in queue:
            if faces[index] == 0:
                for near in around[index]:
                    if cells[near] == COVERED:
                        cells[near] = faces[near]
                        queue.append(near)
        opened = tuple(self.size.cell(index) for index in queue if faces[index] != EXPLODED)
        exploded = tuple(self.size.cell(index) for index in queue if faces[index] == EXPLODED)
        self.safe_left -= len(opened)
        return Outcome(opened, exploded)
