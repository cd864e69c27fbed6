"""RAWVF, a replay as text: `Key: value` lines, the layout after `Board:`, then the events."""

import re
from collections.abc import Iterator

from minewise.formats.layouts import check_sides, layout_of
from minewise.formats.mouse import Event, Setup, replay_from
from minewise.formats.reading import Reading
from minewise.rules import Ending, InputError, Layout, Replay

NAME = "RAWVF replay"

Line = tuple[int, str]
"""A line's number, and its text."""

_FLAGS = re.ASCII | re.IGNORECASE
_KEY = re.compile(r"^[ \t>]*+(rawvf_version|width|board)[ \t]*+:", _FLAGS | re.MULTILINE)
_BOARD = re.compile(r"board\s*+:", _FLAGS)
_SECONDS = r"(-?)(\d{1,12})(?:[.,](\d++))?"
_KINDS = r"[lrm][cr]|mv|cc|pf|sc|mt"
_MOUSE = re.compile(
    rf"{_SECONDS}\s++({_KINDS})(?:\s++-?\d++\s++-?\d++)?"
    r"\s*+\(\s*+(-?\d{1,10})[\s,]++(-?\d{1,10})\s*+\)(?:\s*+\(.*)?",
    _FLAGS,
)
_TOGGLE = re.compile(rf"{_SECONDS}\s++(mt)", _FLAGS)
_MEANT_AS_MOUSE = re.compile(
    rf"(?<![a-z])(?:{_KINDS})(?![a-z]).*?\d|^\S++\s++(?:{_KINDS})$", _FLAGS
)
_OTHER = re.compile(
    r"[a-z]++\d?\s++\d++\s++\d++|(?:\S++\s++)?(?:start|won|lost|boom|blast|nonstandard|s[xy]\s.*)"
    r"|events\s*+:|`++",
    _FLAGS,
)
_LONGEST_LINE = 200
_OTHER_RULES = (("mode", "cheat"), ("level", "marathon"))


def resembles(text: str, named: bool) -> bool:
    """`Board:` alone may be the title of a pasted position."""
    keys = {key.lower() for key in _KEY.findall(text)}
    return "rawvf_version" in keys or len(keys) >= (1 if named else 2)


def read(text: str) -> Reading:
    numbered = enumerate((line.lstrip("> \t").strip() for line in text.split("\n")), 1)
    lines = (line for line in numbered if line[1])
    header = _header(lines)
    for key, value in _OTHER_RULES:
        if header.get(key, "").lower() == value:
            raise InputError(f"This game was played by other rules ({key.title()}: {value}).")
    layout = _layout(lines, _number(header, "Width"), _number(header, "Height"))
    setup = Setup(
        _number(header, "SquareSize", default=16),
        question_marks=_is_on(header, "marks") or _is_on(header, "questionmarks"),
        left_click_chords=_is_on(header, "superclick"),
    )
    rest = list(lines)
    if again := next((number for number, line in rest if _BOARD.fullmatch(line)), None):
        raise InputError(
            f"Line {again:,} starts a second board: the mines moved, or another game follows. "
            "Only one game on one layout can be read."
        )
    replay = replay_from(
        layout, _events(rest, text.endswith("\n")), setup, header.get("player", "")
    )
    return Reading(NAME, replay, notes=tuple(_doubts(header, replay)))


def _header(lines: Iterator[Line]) -> dict[str, str]:
    header: dict[str, str] = {}
    for _, line in lines:
        if _BOARD.fullmatch(line):
            return header
        key, _colon, value = line.partition(":")
        header[key.strip().lower()] = value.strip()
    raise InputError("The RAWVF replay is cut short: it has no line `Board:`.")


def _number(header: dict[str, str], key: str, default: int | None = None) -> int:
    value = header.get(key.lower(), "")
    if re.fullmatch(r"[0-9]{1,9}", value):
        return int(value)
    if value:
        raise InputError(f"The RAWVF replay's {key} must be a whole number, not {value[:20]!r}.")
    if default is None:
        raise InputError(f"The RAWVF replay does not give its {key} above `Board:`.")
    return default


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key, "").lower() == "on"


def _layout(lines: Iterator[Line], width: int, height: int) -> Layout:
    check_sides(width, height)
    mines = []
    for row in range(height):
        number, line = next(lines, (0, ""))
        if not line or line.lower().startswith("events") or _MOUSE.match(line):
            raise InputError(f"The board is cut short: it has {row} of its {height} rows.")
        if odd := line.strip("*0"):
            raise InputError(f"Line {number} has {odd[0]!r} in the board, which takes * and 0.")
        if len(line) != width:
            raise InputError(f"Line {number} has {len(line):,} cells, but Width is {width}.")
        mines += [(row, column) for column, symbol in enumerate(line) if symbol == "*"]
    return layout_of(width, height, mines)


def _events(lines: list[Line], ends_a_line: bool) -> Iterator[Event]:
    """Lines that only describe the screen are skipped. One that may have been a click is not."""
    for number, line in lines:
        if match := _MOUSE.fullmatch(line) or _TOGGLE.fullmatch(line):
            minus, seconds, fraction, kind, *pixels = match.groups()
            if kind != "mv":
                time_ms = 1000 * int(seconds) + int((fraction or "")[:3].ljust(3, "0"))
                x, y = map(int, pixels or (-1, -1))
                yield Event(-time_ms if minus else time_ms, kind.lower(), x, y)
        elif _OTHER.fullmatch(line):
            continue
        elif number == lines[-1][0] and not ends_a_line:
            raise InputError(f"The RAWVF replay is cut short, in the middle of line {number:,}.")
        elif not line.strip("*0"):
            raise InputError(
                f"Line {number:,} is a row of the board, but Height has no room for it."
            )
        elif _MEANT_AS_MOUSE.search(line[:_LONGEST_LINE]):
            raise InputError(
                f"Line {number:,} is not a mouse event such as `0.450 lc (72 60)`: {line[:40]!r}."
            )


def _doubts(header: dict[str, str], replay: Replay) -> Iterator[str]:
    mines = replay.layout.size.mines
    if (stated := header.get("mines")) and stated.lstrip("0") != str(mines).lstrip("0"):
        yield f"The header's mine count is wrong: the board has {mines}."
    if header.get("status", "").lower() == "won":
        endings = {turn.ending for turn in replay.turns()}
        if endings <= {Ending.UNFINISHED}:
            yield "The header claims a win, but the moves stop short of it. The file may be cut."
