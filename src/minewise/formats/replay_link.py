"""Writes the link that holds a whole replay, as docs/formats.md gives it. The browser reads it."""

from base64 import urlsafe_b64encode

from minewise.formats.layouts import to_bits
from minewise.rules import MoveKind, Replay

_VERSION = 1
_KINDS = (MoveKind.REVEAL, MoveKind.FLAG, MoveKind.CHORD)
_GRADES = (None, "basic", "patterns", "advanced")


def replay_path(replay: Replay, grade: str | None = None, seed: str = "") -> str:
    size = replay.layout.size
    head = size.width, size.height, bool(size.name), replay.lives, _GRADES.index(grade)
    data = bytearray(b"".join(map(_number, head)))
    for text in (seed.encode(), replay.player.encode()):
        data += _number(len(text)) + text
    data += to_bits(replay.layout)
    last_index = last_time = 0
    for move in replay.moves:
        step = size.index(move.cell) - last_index
        data += _number(3 * (-2 * step - 1 if step < 0 else 2 * step) + _KINDS.index(move.kind))
        data += _number(move.time_ms - last_time)
        last_index, last_time = last_index + step, move.time_ms
    encoded = urlsafe_b64encode(data + _fnv_1a(data)).rstrip(b"=").decode()
    return f"/review#{_VERSION}.{encoded}"


def _number(value: int) -> bytes:
    """Unsigned LEB128."""
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)


def _fnv_1a(data: bytearray) -> bytes:
    check = 0x811C9DC5
    for byte in data:
        check = (check ^ byte) * 0x01000193 & 0xFFFFFFFF
    return check.to_bytes(4)
