"""The size and the mine count, where the words around a field give them."""

import re

from minewise.rules import EXPLODED, FLAGGED, InputError, Position

_MINES = r"(?:mines?|bombs?)"
_LEFT = r"(?:left|remaining|remain|to go)"
_SIZE = re.compile(r"(?<![\w.])(\d{1,3}) ?x ?(\d{1,3})(?: ?[x/] ?(\d{1,5}))?(?![\w.]\d)\b", re.I)
_TOTAL = re.compile(
    rf"(?:^|[,;:(/-] ?|\b(?:with|has|total|and|of|\d+x\d+) )(\d{{1,5}}) {_MINES}\b(?! {_LEFT}|\?)"
    rf"(?=$| ?[,;:.)(/-]| in all| in total| total)"
    rf"|(?:^|[,;:(] ?|\b(?:total|of|\d+x\d+) )(?:mines|bombs|mine count) ?[:=,;\t] ?(\d{{1,5}})\b"
    rf"(?! ?/| {_LEFT})",
    re.I,
)
_REMAINING = re.compile(
    rf"(?<![\w.-])(\d{{1,5}}) {_MINES} {_LEFT}\b"
    rf"|(?:{_MINES} {_LEFT}|remaining {_MINES}) ?[:=] ?(\d{{1,5}})\b",
    re.I,
)


def stated_mines(words: list[str], position: Position) -> tuple[int | None, list[str]]:
    """The count, if the words give just one, and a note on it."""
    lines = [line[:300].strip(" \t#*,;") for line in words]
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
    marked = position.cells.count(FLAGGED) + position.cells.count(EXPLODED)
    for line in lines:
        counts |= {int("".join(found)) for found in _TOTAL.findall(line)}
        counts |= {int("".join(found)) + marked for found in _REMAINING.findall(line)}
    if len(counts) != 1:
        return None, []
    count = counts.pop()
    return count, [f"By the text, the mine count is {count}, flagged ones included."]
