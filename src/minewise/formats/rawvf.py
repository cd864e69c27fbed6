"""RAWVF, a replay as text: `Key: value` lines, the layout after `Board:`, then the events."""

import re
from collections.abc import Iterator

from minewise.formats.claims import Claims, remarks_on, watching_order
from minewise.formats.layouts import check_sides, layout_of
from minewise.formats.mouse import Event, Setup, replay_from
from minewise.formats.reading import Reading
from minewise.rules import Ending, InputError, Layout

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
# Whatever its kind: a place in pixels, or a time and then a word as short as a kind.
_SHAPED_AS_MOUSE = re.compile(
    rf"\(\s*+-?\d++[\s,]++-?\d++\s*+\)|^{_SECONDS}\s++\S{{1,3}}(?:\s++[-(\d]|$)", _FLAGS
)
_RESULT = re.compile(r"(?:[-\d.,]++\s++)?(won|lost|boom|blast)", _FLAGS)
_ENDINGS = {"won": Ending.WIN} | dict.fromkeys(("lost", "loss", "boom", "blast"), Ending.LOSS)
_NUMBER_SHOWN = re.compile(r"number([0-8])\s++(\d{1,9})\s++(\d{1,9})", _FLAGS)
_WHOLE_NUMBER = re.compile(r"[0-9]{1,9}")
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
    notes = list(_on_numbers(rest, layout))
    events = watching_order(_events(rest, text.endswith("\n")), notes)
    replay = replay_from(layout, events, setup, header.get("player", ""))
    notes += remarks_on(replay, _claims(header, rest))
    return Reading(NAME, replay, notes=tuple(notes))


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
    if _WHOLE_NUMBER.fullmatch(value):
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
                x, y = map(int, pixels or (-1, -1))
                yield Event(_milliseconds(minus, seconds, fraction), kind.lower(), x, y)
        elif _OTHER.fullmatch(line):
            continue
        elif number == lines[-1][0] and not ends_a_line:
            raise InputError(f"The RAWVF replay is cut short, in the middle of line {number:,}.")
        elif not line.strip("*0"):
            raise InputError(
                f"Line {number:,} is a row of the board, but Height has no room for it."
            )
        elif any(like.search(line[:_LONGEST_LINE]) for like in (_MEANT_AS_MOUSE, _SHAPED_AS_MOUSE)):
            raise InputError(
                f"Line {number:,} is not a mouse event such as `0.450 lc (72 60)`: {line[:40]!r}."
            )


def _claims(header: dict[str, str], lines: list[Line]) -> Claims:
    """The result may be in the header, or be a line among the events."""
    words = [header.get("status", "")]
    words += [result[1] for _, line in lines if (result := _RESULT.fullmatch(line))]
    endings = {_ENDINGS[word.lower()] for word in words if word.lower() in _ENDINGS}
    mines, bbbv = (_WHOLE_NUMBER.fullmatch(header.get(key, "")) for key in ("mines", "bbbv"))
    time = re.fullmatch(_SECONDS, header.get("time", ""), _FLAGS)
    return Claims(
        mines=int(mines[0]) if mines else None,
        bbbv=int(bbbv[0]) if bbbv else None,
        endings=frozenset(endings or Ending),
        time_ms=_milliseconds(*time.groups()) if time else None,
        may_count_from_one=True,
    )


def _on_numbers(lines: list[Line], layout: Layout) -> Iterator[str]:
    """A remark on the first line that shows a number which the board does not give."""
    size = layout.size
    for number, line in lines:
        if shown := _NUMBER_SHOWN.fullmatch(line):
            face, column, row = map(int, shown.groups())
            inside = 0 < column <= size.width and 0 < row <= size.height
            if not inside or layout.faces[size.index((row - 1, column - 1))] != face:
                yield (
                    f"Line {number:,} shows a {face} at row {row}, column {column}, which the "
                    "board does not have. The file may be damaged."
                )
                return


def _milliseconds(minus: str, seconds: str, fraction: str | None) -> int:
    time_ms = 1000 * int(seconds) + int((fraction or "")[:3].ljust(3, "0"))
    return -time_ms if minus else time_ms
