"""Which lines of a paste are the field's rows, and which are words, labels or a frame."""

import re
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from minewise.formats.pasted.labels import column_count, is_tens, without_row_labels
from minewise.formats.pasted.lines import excerpt
from minewise.rules import InputError

NO_FIELD = "No field was found. A position has a line for each row and a symbol for each cell."
BETWEEN = " \t,;|[]{}"

_CELL_LETTERS = frozenset("FHIMOUX")
_WORD = re.compile(r"[^\W\d_]{2,}")
_SIZE = re.compile(r"([1-9]\d{0,8})(?:x| x )([1-9]\d{0,8})(?:(?:[x/]| [x/] )\d{1,9})?", re.I | re.A)
_RULE = re.compile(r"[-=+:|\s\u2500-\u257f]*")
_NOT_A_CELL = re.compile(r"[=+:\u2500-\u257f]|\| ?--+ ?\|.*\|")
_MOST_QUOTED = 2


@dataclass
class Block:
    rows: list[str]
    """Blank lines are still among them."""
    words: list[str]
    columns: int | None = None
    """As many as are labelled."""
    notes: list[str] = field(default_factory=list)


def is_words(line: str) -> bool:
    letters = set("".join(_WORD.findall(line)).upper())
    return len(letters - _CELL_LETTERS) > 1 and not column_count(line)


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


def is_rule(line: str) -> bool:
    """A line of dashes alone may be a row of empty cells, and is judged by the rows beside it."""
    return bool(_RULE.fullmatch(line) and _NOT_A_CELL.search(line))


def find_block(lines: list[str]) -> Block:
    """The longest run of lines without words. Nothing that could be one of its rows is left out."""
    sizes = size_lines(lines)
    groups = groupby(lines, lambda line: line in sizes or is_words(line))
    runs = [(words, list(run)) for words, run in groups]
    rows = max((run for words, run in runs if not words), key=_weight, default=[])
    others = [line for _, run in runs if run is not rows for line in run if line.strip(BETWEEN)]
    block = unlabelled(rows)
    filled = sorted((row for row in block.rows if row.strip(BETWEEN)), key=len)
    if not filled or (others and len(filled) == 1):
        raise InputError(NO_FIELD)
    symbols = set("".join(filled)).union("012345678").difference(BETWEEN)
    usual = _weight([filled[len(filled) // 2]])
    for line in others:
        if line not in sizes and _resembles(line, symbols, usual):
            raise InputError(
                f"The line {excerpt(line)} looks like a row, but has words in it or stands apart "
                "from the others. Give one field, with any words on lines of their own."
            )
    block.words = others
    if others:
        more = len(others) - _MOST_QUOTED
        quoted = ", ".join(map(excerpt, others[:_MOST_QUOTED]))
        block.notes.insert(0, f"Not read as rows: {quoted}{f' and {more} more' * (more > 0)}.")
    return block


def unlabelled(lines: list[str]) -> Block:
    rows = [line for line in lines if not is_rule(line)]
    columns = None
    for _ in ("top", "bottom"):
        filled = [at for at, row in enumerate(rows) if row.strip(BETWEEN)]
        if len(filled) > 1 and (cut := _under_labels(rows, filled)):
            columns, rows = cut
        rows.reverse()
    labelled = [row for row in rows if row.strip(BETWEEN + "-_")]
    bare = without_row_labels(labelled, columns is not None)
    kinds = " and ".join(["row"] * (bare is not None) + ["column"] * (columns is not None))
    notes = [f"The {kinds} labels were left out."] if kinds else []
    return Block(rows if bare is None else bare, [], columns, notes)


def _under_labels(rows: list[str], filled: list[int]) -> tuple[int, list[str]] | None:
    first, second = rows[filled[0]], rows[filled[1]]
    if columns := column_count(first):
        # Row labels would make the tens line differ from any row of cells.
        tens = second.startswith((" ", "\t")) and is_tens(second, columns)
        return columns, rows[filled[1 if tens else 0] + 1 :]
    if (columns := column_count(second)) and is_tens(first, columns):
        return columns, rows[filled[1] + 1 :]
    return None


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
