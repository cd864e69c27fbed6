"""One player's part in a round, and the copy of the field on which they play."""

from collections import deque
from enum import StrEnum

from minewise.race.log import Action, Play
from minewise.rules import COVERED, EXPLODED, FLAGGED, Cell, Field, Layout, MoveKind, Outcome

# More than a fast player makes in the longest drop.
_MOST_WAITING = 500


class Reason(StrEnum):
    """Why a player is done, or a round is over."""

    CLEARED = "cleared"
    LIVES = "lives"
    TIME = "time"
    RESIGNED = "resigned"
    ABSENT = "absent"
    OUTAGE = "outage"
    """No server ran the race for as long as a player may be away."""


class Side:
    """A copy of the field, with its lives. A player has their own, except in co-op."""

    def __init__(self, layout: Layout, start: Cell, lives: int) -> None:
        self.lives = lives
        self.size = layout.size
        self.field = Field(self.size, layout)
        self.field.reveal(start)
        self.share = 0
        """Whole per cent of what was left to open at the start."""
        self.progress = [(0, 0)]
        """Each share with its time. Times are in milliseconds from the start."""
        self.moves = [(0, MoveKind.REVEAL, self.size.index(start))]
        """Time, kind and cell of the moves that counted. The first reveals the start cell."""
        self._task = self.field.safe_left

    @property
    def opened(self) -> int:
        return self.size.area - self.size.mines - self.field.safe_left

    def flags_around(self, index: int) -> set[int]:
        cells = self.field.cells
        return {near for near in self.size.around[index] if cells[near] in (FLAGGED, EXPLODED)}

    def set_flag(self, time_ms: int, index: int, planted: bool) -> None:
        cells = self.field.cells
        if planted and cells.count(FLAGGED) + cells.count(EXPLODED) >= self.size.mines:
            return
        if cells[index] == (COVERED if planted else FLAGGED):
            self.field.set_flag(self.size.cell(index), planted)
            self.moves.append((time_ms, MoveKind.FLAG, index))

    def open(self, time_ms: int, kind: MoveKind, index: int) -> Outcome:
        cell = self.size.cell(index)
        outcome = self.field.reveal(cell) if kind == MoveKind.REVEAL else self.field.chord(cell)
        self.moves.append((time_ms, kind, index))
        self.lives -= bool(outcome.exploded)
        if outcome.opened:
            self.share = 100 * (self._task - self.field.safe_left) // self._task
            self.progress.append((time_ms, self.share))
        return outcome


class Seat:
    def __init__(self, side: Side, freeze_ms: int) -> None:
        self.side = side
        self.opened = 0
        """By this player's own moves."""
        self.selection: int | None = None
        self.thaws_at = 0
        """In milliseconds from the start, as is `ended_at`."""
        self.waiting: deque[Play] = deque()
        """Moves made during a drop that wait for the thaw, oldest first."""
        self.unplayed = 0
        """How many moves came after the end, or found no room to wait."""
        self.overdue = False
        """Away for too long."""
        self.ending: Reason | None = None
        self.ended_at = 0
        self._last_was_delayed = False
        self._freeze_ms = freeze_ms

    def receive(self, time_ms: int, move: Play, delayed: bool) -> None:
        """Play a move, or keep it for the thaw if a drop hid the freeze from the player."""
        frozen_out = time_ms < self.thaws_at and move.action in (Action.REVEAL, Action.CHORD)
        if not self.waiting and not (frozen_out and (delayed or self._last_was_delayed)):
            self._last_was_delayed = delayed
            self.play(time_ms, move.action, move.cell, move.flags)
        elif len(self.waiting) < _MOST_WAITING:
            self.waiting.append(move)
        else:
            self.unplayed += 1

    def play(
        self, time_ms: int, action: Action, index: int, flags: tuple[int, ...] | None = None
    ) -> None:
        """With `flags`, a chord acts only if those are still the flags around it."""
        self.selection = index
        if action in (Action.FLAG, Action.UNFLAG):
            self.side.set_flag(time_ms, index, planted=action == Action.FLAG)
            return
        outdated = flags is not None and set(flags) != self.side.flags_around(index)
        if time_ms < self.thaws_at or (outdated and action == Action.CHORD):
            return
        outcome = self.side.open(time_ms, MoveKind(action), index)
        self.opened += len(outcome.opened)
        if outcome.exploded:
            self.thaws_at = time_ms + self._freeze_ms
