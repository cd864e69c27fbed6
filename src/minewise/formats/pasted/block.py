"""Which lines of a paste are the field's rows, and which are words or a frame."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby, takewhile

from minewise.formats.pasted.errors import NotAFieldError
from minewise.formats.pasted.labels import is_column_labels, without_labels
from minewise.formats.pasted.lines import BETWEEN, excerpt
from minewise.formats.pasted.symbols import cell_names
from minewise.rules import InputError

_CELL_LETTERS = frozenset("FHIMOUX")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SETTINGS = re.compile(r"(?:[a-z]\w*+ ?= ?\d++[\s,;]*+)++", re.IGNORECASE)
_SIZE = re.compile(r"([1-9]\d{0,8})(?:x| x )([1-9]\d{0,8})(?:(?:[x/]| [x/] )\d{1,9})?", re.I | re.A)
_STROKES = r"=+~\u00af\u2010-\u2015\u2500-\u257f"
_RULE = re.compile(rf"[-_:|\s{_STROKES}]*")
_STROKE = re.compile(rf"[:{_STROKES}]|\| ?--+ ?\|.*\||^ *-+\|-+")
_TIGHT = str.maketrans("", "", BETWEEN)
_MOST_QUOTED = 2


@dataclass(frozen=True)
class Block:
    rows: list[str]
    """Labels and blank lines are still among them."""
    words: list[str]

    @property
    def notes(self) -> list[str]:
        more = len(self.words) - _MOST_QUOTED
        quoted = ", ".join(map(excerpt, self.words[:_MOST_QUOTED]))
        return [f"Not read as rows: {quoted}{f' and {more} more' * (more > 0)}."] * bool(quoted)


def is_words(line: str, cell_letters: Collection[str] = ()) -> bool:
    letters = set("".join(_WORD.findall(line)).upper()).difference(_CELL_LETTERS, cell_letters)
    if len(letters) > 1:
        return not is_column_labels(line)
    return bool(_SETTINGS.fullmatch(line.strip(BETWEEN)))


def size_lines(lines: list[str]) -> set[str]:
    """Those that give a size alone. Where `x` is a cell, `1x2x1` is a row like the others."""
    # Only a line above the field can be one.
    above = takewhile(
        lambda line: (
            is_words(line) or not line.strip(BETWEEN + "-=") or _SIZE.fullmatch(line.strip(BETWEEN))
        ),
        lines,
    )
    sizes = {line: size for line in above if (size := _SIZE.fullmatch(line.strip(BETWEEN)))}
    rows = [line.strip(BETWEEN) for line in lines if line not in sizes and not is_words(line)]
    lengths = {len(row) for row in rows} if "H" not in "".join(rows).upper() else set()
    return {
        line
        for line, size in sizes.items()
        if len(size[0]) not in lengths
        or (int(size[1]), int(size[2])) == (len(size[0]), sum(map(bool, rows)))
    }


def without_rules(lines: list[str], named: Collection[str] = ()) -> list[str]:
    """A line of strokes is a row if they are cells in other rows, or if the player `named` them.

    A line of hyphens alone is kept, and judged later by the rows beside it.
    """
    rules = {line for line in lines if _RULE.fullmatch(line) and _STROKE.search(line)}
    _, rows = without_labels([line for line in lines if line not in rules])
    symbols = {symbol for row in rows for symbol in row}.union(named, BETWEEN)
    # Plus signs are a frame only around a field that has another symbol for covered cells.
    if symbols.isdisjoint("#?HhUuXx⬜■"):
        symbols.add("+")
    return [line for line in lines if line not in rules or _is_row(line, symbols)]


def _is_row(strokes: str, symbols: set[str]) -> bool:
    kinds = set(strokes.translate(_TIGHT))
    return kinds <= symbols and kinds != {"-"} and not re.search(r"\+-+\+\s*$", strokes)


def find_block(lines: list[str], named: Collection[str]) -> Block:
    """The longest run of lines without words. Nothing that could be one of its rows is left out."""
    sizes = size_lines(lines)
    lettered = _lettered_rows(lines, named)
    groups = groupby(lines, lambda line: line in sizes or (line not in lettered and is_words(line)))
    runs = [(words, list(run)) for words, run in groups]
    run = max((run for words, run in runs if not words), key=_weight, default=[])
    others = [line for _, each in runs if each is not run for line in each if line.strip(BETWEEN)]
    rows = without_rules(run, named)
    filled = sorted((row for row in without_labels(rows)[1] if row.strip(BETWEEN)), key=len)
    if not filled or (others and len(rows) - rows.count("") == 1):
        raise NotAFieldError
    symbols = set("".join(filled)).union("012345678").difference(BETWEEN)
    usual = _weight([filled[len(filled) // 2]])
    for line in others:
        is_fact = line in sizes or _SETTINGS.fullmatch(line.strip(BETWEEN))
        if not is_fact and _resembles(line, symbols, usual):
            raise InputError(
                f"The line {excerpt(line)} looks like a row, but has words in it or stands apart "
                "from the others. Give one field, with any words on lines of their own."
            )
    return Block(rows, others)


def _lettered_rows(lines: list[str], named: Collection[str]) -> set[str]:
    """Lines as long as the rows, whose letters are names of cells or the player's symbols."""
    tight = {line: line.translate(_TIGHT) for line in lines}
    lengths = Counter(len(tight[line]) for line in lines if tight[line])
    width = max(lengths, key=lengths.__getitem__, default=0)
    rows = [line for line in lines if len(tight[line]) == width]
    # A line of words at either end may happen to be as long.
    letters = {
        letter.upper()
        for field in (rows, rows[1:], rows[:-1])
        for letter in (*named, *cell_names("".join(field)))
    }
    return {row for row in rows if not is_words(row, letters)}


def _weight(lines: list[str]) -> int:
    return sum(len(line) - sum(map(line.count, BETWEEN)) for line in lines)


def _resembles(line: str, symbols: set[str], usual: int) -> bool:
    """Whether it is a row with a slip in it or a remark beside it, or part of a second field."""
    fits = [symbol in symbols for symbol in line if symbol not in BETWEEN]
    runs = [len(list(run)) * inside for inside, run in groupby(fits)]
    alone = sum(part in symbols for part in re.split(f"[{re.escape(BETWEEN)}]+", line))
    if abs(len(fits) - usual) <= 2 and sum(fits) >= 0.7 * len(fits):
        return True
    at_the_ends = runs[0] + runs[-1] if runs[0] or len(line.split()) == 1 else 0
    return usual > 3 and (max(alone, at_the_ends) >= usual - 1 or runs[-1] == usual)
