"""One player's side of a race."""

from collections import deque

from minewise.race.log import LIVES, SIZE, Action
from minewise.rules import COVERED, EXPLODED, FLAGGED, Cell, Field, Layout, MoveKind

# More than a fast player makes in the longest drop.
_MOST_WAITING = 500


class Seat:
    def __init__(self, layout: Layout, start: Cell, freeze_ms: int) -> None:
        self.player = self.tab = self.name = ""
        self.link: int | None = None
        self.is_computer = False
        self.connected = False
        self.seen = 0
        """The time of the last sign of life."""
        self.back_by = 0
        """When their time to return ends, unless there is another sign of life."""
        self.ready = False
        self.overdue = False
        """Away for too long, at a time when the rival was away too."""
        self.acked = 0
        self.commands = 0
        """How many entries of the log are this player's, of any kind."""
        self.wants_rematch = False

        self.lives = LIVES
        self.thaws_at = 0
        """In milliseconds from the start, as are the times of moves and progress."""
        self.field = Field(SIZE, layout)
        self.field.reveal(start)
        self.share = 0
        """Whole per cent of what was left to open at the start."""
        self.progress = [(0, 0)]
        self.moves = [(0, MoveKind.REVEAL, SIZE.index(start))]
        """Time, kind and cell of the moves that counted. The first reveals the start cell."""
        self.waiting: deque[tuple[Action, int]] = deque()
        """Moves made during a drop that wait for the thaw, oldest first."""
        self.unplayed = 0
        """How many moves came after the end, or found no room to wait."""
        self._last_was_delayed = False
        self._freeze_ms = freeze_ms
        self._task = self.field.safe_left

    @property
    def is_taken(self) -> bool:
        return self.is_computer or bool(self.player)

    @property
    def opened(self) -> int:
        return SIZE.area - SIZE.mines - self.field.safe_left

    def vacate(self) -> None:
        self.player = self.tab = self.name = ""
        self.link = None
        self.connected = self.ready = False

    def receive(self, time_ms: int, action: Action, cell: int, delayed: bool) -> None:
        """Play a move, or keep it for the thaw if a drop hid the freeze from the player."""
        frozen_out = time_ms < self.thaws_at and action in (Action.REVEAL, Action.CHORD)
        if not self.waiting and not (frozen_out and (delayed or self._last_was_delayed)):
            self._last_was_delayed = delayed
            self.play(time_ms, action, SIZE.cell(cell))
        elif len(self.waiting) < _MOST_WAITING:
            self.waiting.append((action, cell))
        else:
            self.unplayed += 1

    def play(self, time_ms: int, action: Action, cell: Cell) -> None:
        if action in (Action.FLAG, Action.UNFLAG):
            self._set_flag(time_ms, cell, planted=action == Action.FLAG)
        elif time_ms >= self.thaws_at:
            self._open(time_ms, MoveKind(action), cell)

    def _set_flag(self, time_ms: int, cell: Cell, planted: bool) -> None:
        cells = self.field.cells
        if planted and cells.count(FLAGGED) + cells.count(EXPLODED) >= SIZE.mines:
            return
        if self.field.state(cell) == (COVERED if planted else FLAGGED):
            self.field.set_flag(cell, planted)
            self.moves.append((time_ms, MoveKind.FLAG, SIZE.index(cell)))

    def _open(self, time_ms: int, kind: MoveKind, cell: Cell) -> None:
        outcome = self.field.reveal(cell) if kind == MoveKind.REVEAL else self.field.chord(cell)
        self.moves.append((time_ms, kind, SIZE.index(cell)))
        if outcome.exploded:
            self.lives -= 1
            self.thaws_at = time_ms + self._freeze_ms
        if outcome.opened:
            self.share = 100 * (self._task - self.field.safe_left) // self._task
            self.progress.append((time_ms, self.share))
