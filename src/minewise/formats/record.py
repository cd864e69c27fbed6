"""Our own game record: the browser's save and replay. docs/formats.md specifies it."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from minewise.rules import (
    STANDARD,
    Game,
    InputError,
    Layout,
    Move,
    MoveKind,
    Replay,
    Size,
)

_KINDS = {"R": MoveKind.REVEAL, "F": MoveKind.FLAG, "C": MoveKind.CHORD}
_MOVE = re.compile(r"([RFC])([0-9a-z]{1,3})\.([0-9a-z]{1,8})")
_NUMBERS = re.compile(r"([0-9]{1,3})x([0-9]{1,3})/([0-9]{1,5})")


class GameRecord(Struct, frozen=True):
    """The parts of a record that say what was played. Its other keys are the browser's business."""

    version: Literal[1]
    id: str | None
    field: str
    layout: str | None
    moves: str
    grade: str | None = None
    hinted: bool = False
    fair: bool = False

    def replay(self, lives: int = 1) -> Replay:
        """The game as it went. A race has several `lives`."""
        layout = self._layout()
        moves = self._moves(layout.size)
        played = tuple(_without_refused_flags(layout, moves) if lives == 1 else moves)
        return Replay(layout, played, lives=lives, fair=self.fair)

    def _layout(self) -> Layout:
        if self.layout is None:
            raise InputError("The game has not begun, so it has no mines yet.")
        return Layout.from_hex(stored_size(self.field), self.layout)

    def _moves(self, size: Size) -> Iterator[Move]:
        if _MOVE.sub("", self.moves):
            raise InputError("The game's list of moves is damaged.")
        clock = 0
        for number, (letter, index, wait) in enumerate(_MOVE.findall(self.moves), 1):
            if (cell := int(index, 36)) >= size.area:
                raise InputError(f"Move {number} is off the field, which has {size.area} cells.")
            clock += int(wait, 36)
            yield Move(clock, _KINDS[letter], size.cell(cell))


def stored_size(field: str) -> Size:
    """A stored game may come from a file, and so be narrower than a custom size may."""
    if field in STANDARD:
        return STANDARD[field]
    if not (numbers := _NUMBERS.fullmatch(field)):
        raise InputError(f"{field[:40]!r} is not the size of a field.")
    width, height, mines = map(int, numbers.groups())
    return Size(width, height, mines)


def _without_refused_flags(layout: Layout, moves: Iterator[Move]) -> Iterator[Move]:
    """A replay would plant a flag that the game refused. A chord on that cell changes as little."""
    game = Game.from_layout(layout)
    for move in moves:
        refused = game.play(move.kind, *move.cell).refused
        yield Move(move.time_ms, MoveKind.CHORD, move.cell) if refused else move
