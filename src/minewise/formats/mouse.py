"""From what the mouse did to the moves that it made. Every replay format comes through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from minewise.rules import COVERED, FLAGGED, Cell, Field, InputError, Layout, Move, MoveKind, Replay
from minewise.rules.replay import MOST_MOVES

LONGEST_NAME = 100
LONGEST_GAME_MS = 2**48


class Event(NamedTuple):
    """`kind` is a button and what it did, as RAWVF spells it: `lc` left down, `lr` left up."""

    time_ms: int
    kind: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Setup:
    """How the program that recorded a game took its clicks."""

    cell_pixels: int = 16
    question_marks: bool = False
    left_click_chords: bool = False


def replay_from(layout: Layout, events: Iterable[Event], setup: Setup, player: str) -> Replay:
    """Play the events, up to the end of the game. Time runs from the first reveal."""
    if setup.cell_pixels < 1:
        raise InputError(f"The replay is damaged: its cells are {setup.cell_pixels} pixels wide.")
    if layout.size.mines == layout.size.area:
        raise InputError("Every cell is a mine, and a game needs a safe one.")
    game = _Game(layout, setup)
    buttons = _Buttons(game)
    for event in events:
        game.point(event)
        buttons.take(event.kind)
        # One over the limit may be a right click that a chord is about to take back.
        if game.is_over or len(game.moves) > MOST_MOVES + 1:
            break
    return Replay(layout, tuple(game.moves), player.strip()[:LONGEST_NAME])


class _Game:
    """The field under the pointer. Off the field, a click does nothing."""

    def __init__(self, layout: Layout, setup: Setup) -> None:
        self.moves: list[Move] = []
        self.is_over = False
        self.question_marks = setup.question_marks
        self._setup, self._field = setup, Field(layout.size, layout)
        self._questioned: set[Cell] = set()
        self._cell: Cell | None = None
        self._now = 0
        self._began: int | None = None

    @property
    def is_on_an_open_cell(self) -> bool:
        return self._cell is not None and self._field.state(self._cell) < COVERED

    def point(self, event: Event) -> None:
        size, pixels = self._field.size, self._setup.cell_pixels
        row, column = event.y // pixels, event.x // pixels
        self._cell = (row, column) if 0 <= row < size.height and 0 <= column < size.width else None
        self._now = event.time_ms if self._began is None else max(self._now, event.time_ms)

    def reveal(self) -> None:
        if self._setup.left_click_chords and self.is_on_an_open_cell:
            self.chord()
        elif self._cell:
            if self._began is None and self._field.state(self._cell) == COVERED:
                self._began = self._now
            self._record(MoveKind.REVEAL, self._cell, self._field.reveal(self._cell).exploded)

    def chord(self) -> None:
        if self._cell:
            exploded = self._field.chord(self._cell).exploded if self.is_on_an_open_cell else ()
            self._record(MoveKind.CHORD, self._cell, exploded)

    def flag(self) -> None:
        """A question mark is a covered cell to us, so taking one away is no move."""
        if (cell := self._cell) is None:
            return
        state = self._field.state(cell)
        if state == COVERED and cell in self._questioned:
            self._questioned.remove(cell)
            return
        if state == FLAGGED and self.question_marks:
            self._questioned.add(cell)
        self._field.set_flag(cell, planted=state == COVERED)
        self._record(MoveKind.FLAG, cell)

    def _record(self, kind: MoveKind, cell: Cell, exploded: tuple[Cell, ...] = ()) -> None:
        time_ms = 0 if self._began is None else self._now - self._began
        if time_ms > LONGEST_GAME_MS:
            raise InputError(f"The replay is damaged: move {len(self.moves) + 1} has no real time.")
        self.moves.append(Move(time_ms, kind, cell))
        self.is_over = bool(exploded) or not self._field.safe_left


class _Buttons:
    def __init__(self, game: _Game) -> None:
        self._game = game
        self._held = {"l": False, "r": False, "m": False}
        self._shifted = False
        self._chorded = False
        self._idle_right_click: int | None = None

    def take(self, kind: str) -> None:
        game, held = self._game, self._held
        if kind in held:
            kind += "r" if held[kind] else "c"
        match kind:
            case "lc" | "sc":
                held["l"], self._shifted, self._chorded = True, kind == "sc", False
                if held["r"]:
                    self._join()
            case "rc":
                held["r"] = True
                if not held["l"]:
                    self._idle_right_click = len(game.moves) if game.is_on_an_open_cell else None
                    game.flag()
            case "cc":
                held["l"] = held["r"] = True
                self._join()
            case "lr":
                held["l"] = False
                if held["r"] or (self._shifted and not self._chorded):
                    game.chord()
                elif not self._chorded:
                    game.reveal()
            case "rr":
                held["r"], self._idle_right_click = False, None
                if held["l"]:
                    self._chorded = True
                    game.chord()
            case "mc":
                held["m"] = True
            case "mr":
                held["m"] = False
                game.chord()
            case "pf":
                game.flag()
            case "mt":
                game.question_marks = not game.question_marks
            case _ if kind != "mv":
                raise InputError("The replay is damaged: it has an event of no known kind.")

    def _join(self) -> None:
        """A chord is one click, even if its right button came down first, on the number."""
        if self._idle_right_click is not None:
            del self._game.moves[self._idle_right_click]
            self._idle_right_click = None
