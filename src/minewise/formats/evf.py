"""Writing EVF version 3, the community's open replay format. `videos` reads it."""

import struct

from minewise.formats.layouts import to_bits
from minewise.rules import Cell, Ending, InputError, MoveKind, Replay

_VERSION = 3
_WON, _NO_FLAGS = 0x80, 0x10
_NO_QUESTION_MARKS = 0x80
_STANDARD_MODE = 0
_CELL_PIXELS = 16
_LONGEST_MS = 2**24 - 1
_POINTER_MOVED = 1
_DOWN_AND_UP = {MoveKind.REVEAL: (2, 3), MoveKind.FLAG: (4, 5), MoveKind.CHORD: (6, 7)}
_END = b"\xff"


def write(replay: Replay) -> bytes:
    """The file never claims to be official or fair: only a program that signs its games can."""
    layout, size = replay.layout, replay.layout.size
    events: list[bytes] = []
    clock, summary, begun = 0, _NO_FLAGS, False
    for number, turn in enumerate(replay.turns(), 1):
        if turn.outcome.exploded and replay.lives > 1:
            raise InputError(f"EVF has no lives, so it cannot hold the one lost at move {number}.")
        if (clock := max(clock, turn.move.time_ms)) > _LONGEST_MS:
            raise InputError("EVF cannot hold a game longer than 4 hours and 39 minutes.")
        if turn.move.kind == MoveKind.FLAG and turn.after is not turn.before:
            summary &= ~_NO_FLAGS
        if turn.ending == Ending.WIN:
            summary |= _WON
        down, up = _DOWN_AND_UP[turn.move.kind]
        events += (_event(down, clock, turn.move.cell), _event(up, clock, turn.move.cell))
        begun = begun or bool(turn.outcome.opened or turn.outcome.exploded)
        if turn.move.kind == MoveKind.REVEAL and not begun:
            # After a click on an early flag, ms-toollib lets go only off the field.
            events.append(_event(up, clock, (size.height, size.width)))
    header = struct.pack(
        ">BBBBBHBHH",
        *(_VERSION, summary, _NO_QUESTION_MARKS, size.height, size.width, size.mines),
        *(_CELL_PIXELS, _STANDARD_MODE, layout.bbbv),
    )
    # After the program and the player: contest, game id, start, end, country and device.
    texts = ("Minewise", replay.player, *[""] * 6)
    strings = b"".join(text.replace("\0", "").encode(errors="replace") + b"\0" for text in texts)
    # ms-toollib aborts on a file with no events.
    events = events or [struct.pack(">B7x", _POINTER_MOVED)]
    return b"".join((header, clock.to_bytes(3), strings, to_bits(layout), *events, _END))


def _event(kind: int, time_ms: int, cell: Cell) -> bytes:
    y, x = (at * _CELL_PIXELS + _CELL_PIXELS // 2 for at in cell)
    return struct.pack(">IHH", kind << 24 | time_ms, x, y)
