"""Where the mines are, how they are laid, and how much work they make."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from minewise.rules.draws import Draws
from minewise.rules.errors import InputError, wrong_type
from minewise.rules.position import EXPLODED, Position
from minewise.rules.size import Cell, Size, check_size


@dataclass(frozen=True, eq=False)
class Layout:
    """The cells of a field that hold mines."""

    size: Size
    mines: frozenset[Cell]

    def __post_init__(self) -> None:
        check_size(self.size)
        try:
            # JSON has each cell as a list.
            object.__setattr__(self, "mines", frozenset(map(tuple, self.mines)))
            for mine in self.mines:
                self.size.index(mine)
        except TypeError:
            raise wrong_type("mines", "pairs of row and column, as ints", self.mines) from None
        if len(self.mines) != self.size.mines:
            raise InputError(f"The size has {self.size.mines} mines, the layout {len(self.mines)}.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Layout):
            return NotImplemented
        return (self.size.numbers, self.mines) == (other.size.numbers, other.mines)

    def __hash__(self) -> int:
        return hash((self.size.numbers, self.mines))

    @classmethod
    def seeded(cls, size: Size, seed: str, first: Cell) -> Layout:
        """The one layout that this size, seed and first cell stand for."""
        key = f"{size.width}x{size.height}/{size.mines}@{size.index(first)}:{seed}"
        return cls.drawn(size, first, Draws(key).below)

    @classmethod
    def drawn(
        cls, size: Size, first: Cell, below: Callable[[int], int], opening: bool = True
    ) -> Layout:
        """A layout that keeps the first cell clear, and for an opening its neighbours if it can."""
        start = size.index(first)
        clear = {start, *size.around[start]}
        if not opening or size.mines > size.area - len(clear):
            clear = {start}
        free = [index for index in range(size.area) if index not in clear]
        for laid in range(size.mines):
            pick = laid + below(len(free) - laid)
            free[laid], free[pick] = free[pick], free[laid]
        return cls(size, frozenset(map(size.cell, free[: size.mines])))

    @classmethod
    def from_hex(cls, size: Size, text: str) -> Layout:
        """Reads a game record's layout: a bit for each cell, high bit first."""
        if not re.fullmatch("[0-9a-f]+", text):
            raise InputError("The game's layout is not hexadecimal.")
        bits = f"{int(text, 16):0{4 * len(text)}b}"
        mines = [index for index, bit in enumerate(bits) if bit == "1"]
        if len(mines) != size.mines or any(mine >= size.area for mine in mines):
            raise InputError(f"The game's layout does not fit its field, {size}.")
        return cls(size, frozenset(map(size.cell, mines)))

    @cached_property
    def faces(self) -> bytes:
        """What each cell shows once revealed, in reading order: its number, or EXPLODED."""
        mines = [self.size.index(mine) for mine in self.mines]
        around = self.size.around
        faces = bytearray(self.size.area)
        for mine in mines:
            for near in around[mine]:
                faces[near] += 1
        for mine in mines:
            faces[mine] = EXPLODED
        return bytes(faces)

    @property
    def bbbv(self) -> int:
        """3BV: the fewest reveals that clear the field without chords."""
        return len(self._bbbv_units)

    def bbbv_solved(self, position: Position) -> int:
        """The part of the 3BV that is done in this position."""
        cells = position.cells
        return sum(all(cells[index] <= 8 for index in unit) for unit in self._bbbv_units)

    @cached_property
    def _bbbv_units(self) -> list[list[int]]:
        """The zeros of each opening, then each number that no opening reaches, alone."""
        faces, around = self.faces, self.size.around
        reached = bytearray(len(faces))
        openings = []
        for start, face in enumerate(faces):
            if face or reached[start]:
                continue
            reached[start] = True
            zeros = [start]
            for zero in zeros:
                for near in around[zero]:
                    if not reached[near]:
                        reached[near] = True
                        if not faces[near]:
                            zeros.append(near)
            openings.append(zeros)
        return openings + [[at] for at, face in enumerate(faces) if face <= 8 and not reached[at]]
