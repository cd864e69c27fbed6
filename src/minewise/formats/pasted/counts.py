"""The size and the mine count, where the words around a field give them."""

import re
from itertools import chain, takewhile

from minewise.rules import EXPLODED, FLAGGED, InputError, Position

_MINES = r"(?:mines?|bombs?)"
_LEFT = r"(?:left|remaining|remain|to go)"
_SIZE = re.compile(r"(?<![\w.])(\d{1,3}) ?x ?(\d{1,3})(?: ?[x/] ?(\d{1,5}))?(?![\w.]\d)\b", re.I)
_TOTAL = re.compile(
    rf"(?:^|[,;:(/-] ?|\b(?:with|has|total|and|of|\d+x\d+) )(\d{{1,5}}) {_MINES}\b"
    rf"(?! \(?{_LEFT}|\?)(?=$| ?[,;:.)(/-]| in all| in total| total)"
    rf"|(?:^|[,;:({{] ?|\b(?:total|of|n|nb|num|int|let|const|var|\d+x\d+|\d+) )"
    rf"(?:mines|bombs|{_MINES} (?:count|num|total))"
    rf" ?[:=,;\t] ?(\d{{1,5}})\b(?! ?/| \(?{_LEFT})",
    re.I,
)
_REMAINING = re.compile(
    rf"(?<![\w.-])(\d{{1,5}}) {_MINES} \(?{_LEFT}\b"
    rf"|(?:{_MINES} \(?{_LEFT}\)?|remaining {_MINES}) ?[:=] ?(\d{{1,5}})\b"
    rf"|{_MINES} ?[:=] ?(\d{{1,5}}) \(?{_LEFT}\b",
    re.I,
)
_SIDE = re.compile(r"\b(?:(width|w|columns|cols)|height|h|rows) ?[:=] ?(\d{1,3})\b", re.I)
_SHORT_NAME = re.compile(r"\b(?:m|count) ?= ?(\d{1,5})\b", re.I)
_NUMBERS = re.compile(r" {0,4}[1-9]\d{0,3}(?:(?:, ?|[;\t]| +)[1-9]\d{0,3}){0,2} *", re.ASCII)
_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z])")


def number_lines(lines: list[str]) -> list[int]:
    """Where the lines are, above or below the rows, that hold one to three numbers alone."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    ends = (
        takewhile(lambda at: _NUMBERS.fullmatch(lines[at]), x[:2]) for x in (filled, filled[::-1])
    )
    return list(dict.fromkeys(chain(*ends)))


def in_words(line: str, rows: list[str]) -> str | None:
    """What a line of numbers says of these rows. None if it does not fit them, or may be one."""
    numbers = [int(number) for number in re.findall(r"\d+", line)]
    width, height = len(rows[0]), len(rows)
    if len(numbers) == 1:
        fits = len(str(numbers[0])) < width - 1 and numbers[0] < width * height
        return f"{numbers[0]} mines" if fits else None
    if len(numbers) == width and max(numbers) < 9:
        return None
    for sides, count in ((numbers[:2], numbers[2:]), (numbers[1:], numbers[:1])):
        if sorted(sides) == sorted((width, height)):
            return "/".join(map(str, [f"{width}x{height}", *count]))
    return None


def stated_mines(words: list[str], position: Position) -> tuple[int | None, list[str]]:
    """The count, if the words give just one, and a note on it."""
    lines = [_JOINT.sub(" ", line[:300].replace("*", "")).strip(" \t#/,;") for line in words]
    sides = position.size.width, position.size.height
    counts = set()
    for width, height, mines in (found for line in lines for found in _SIZE.findall(line)):
        if sides in ((int(width), int(height)), (int(height), int(width))):
            counts |= {int(mines)} if mines else set()
        elif mines:
            raise InputError(
                f"The text promises {width} columns and {height} rows, "
                f"but the field has {sides[0]} and {sides[1]}."
            )
        else:
            return None, [f"The text speaks of {width}x{height}, which is not this field's size."]
    for is_width, side in (found for line in lines for found in _SIDE.findall(line)):
        if int(side) not in sides:
            said = f"{side} {'columns' if is_width else 'rows'}"
            return None, [f"The text speaks of {said}, which is not this field's size."]
    short = {int(found) for line in lines for found in _SHORT_NAME.findall(line)}
    counts |= short.difference(sides)
    marked = position.cells.count(FLAGGED) + position.cells.count(EXPLODED)
    for line in lines:
        counts |= {int("".join(found)) for found in _TOTAL.findall(line)}
        counts |= {int("".join(found)) + marked for found in _REMAINING.findall(line)}
    if len(counts) != 1:
        return None, []
    count = counts.pop()
    return count, [f"By the text, the mine count is {count}, flagged ones included."]
