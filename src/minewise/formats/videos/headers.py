"""Reads a binary replay's format and version, and what ms-toollib leaves out of its header."""

import re
import struct

from minewise.rules import InputError

KINDS = ("AVF", "EVF", "MVF", "RMV")

_RMV = b"*rmv"
_MVF = b"\x11Minesweeper Clone"
_NEWEST_EVF, _NEWEST_RMV = 4, 2
_EVF_HEADER = struct.Struct(">BxxBBHBH")
_AVF_LEVELS = range(3, 7)
# After the mines comes a line such as `[0|` and the date. Two bytes before it is a setting.
_AVF_SUMMARY = re.compile(rb"(.).\[[0-3]\|", re.DOTALL)
_AVF_QUESTION_MARKS = b"\x11"
_MVF_SOLVED_BBBV = slice(88, 90)
_MVF_QUESTION_MARKS_AT = 96
# For each version: the header's length, and in it the lengths of the parts before the settings.
_RMV_PARTS = {1: (28, struct.Struct(">10x5H")), 2: (30, struct.Struct(">12x4H"))}


def kinds_like(data: bytes) -> list[str]:
    """The formats that these bytes may be. AVF and EVF have no signature."""
    if data.startswith(_RMV):
        return ["RMV"]
    if data.startswith(_MVF):
        return ["MVF"]
    return [kind for kind, like in (("AVF", _is_like_avf), ("EVF", _is_like_evf)) if like(data)]


def check_version(data: bytes, kind: str) -> None:
    if kind == "RMV" and data.startswith(_RMV) and len(data) >= 6:
        _check_newest(kind, int.from_bytes(data[4:6]), _NEWEST_RMV)
    elif kind == "EVF" and _is_like_evf(b"\0" + data[1:]):
        _check_newest(kind, data[0], _NEWEST_EVF)
    elif kind == "MVF" and not data.startswith(_MVF):
        raise InputError(
            "This looks like an MVF replay from Minesweeper Clone 0.96 or earlier, or a damaged "
            "one. Only those of version 0.97 can be read. Convert it to RAWVF with another "
            "program, and bring that."
        )
    elif kind == "MVF" and (version := _mvf_version(data)) and not version.startswith("0.97"):
        raise InputError(
            f"This MVF replay is from Minesweeper Clone {version}. Only those of version 0.97 "
            "can be read. Convert it to RAWVF with another program, and bring that."
        )


def has_question_marks(data: bytes, kind: str) -> bool:
    """ms-toollib does not say, and with them on a flag takes two right clicks to clear away."""
    if kind == "AVF" and (summary := _AVF_SUMMARY.search(data)):
        return summary[1] == _AVF_QUESTION_MARKS
    if kind == "MVF":
        return data.startswith(b"\1", _MVF_QUESTION_MARKS_AT)
    if kind == "RMV" and (parts := _RMV_PARTS.get(int.from_bytes(data[4:6]))):
        return data.startswith(b"\1", parts[0] + sum(parts[1].unpack_from(data)))
    return False


def solved_bbbv(data: bytes, kind: str) -> int | None:
    """Only an MVF states how much of the 3BV its game solved."""
    return int.from_bytes(data[_MVF_SOLVED_BBBV]) if kind == "MVF" else None


def _is_like_avf(data: bytes) -> bool:
    return len(data) > 5 and data[5] in _AVF_LEVELS and bool(_AVF_SUMMARY.search(data))


def _is_like_evf(data: bytes) -> bool:
    if len(data) < _EVF_HEADER.size:
        return False
    version, rows, columns, mines, cell_pixels, mode = _EVF_HEADER.unpack_from(data)
    return bool(version <= _NEWEST_EVF and mines < rows * columns and cell_pixels and mode < 256)


def _check_newest(kind: str, version: int, newest: int) -> None:
    if version > newest:
        raise InputError(f"This is {kind} version {version}. The newest that is read is {newest}.")


def _mvf_version(data: bytes) -> str:
    """The last of four texts, each led by its length: program, years, author, version."""
    text, rest = b"", data[:1024]
    for _ in range(4):
        if not rest or len(rest) <= rest[0]:
            return ""
        text, rest = rest[1 : 1 + rest[0]], rest[1 + rest[0] :]
    return text.decode().removeprefix("version ") if re.fullmatch(rb"[ -~]{1,40}", text) else ""
