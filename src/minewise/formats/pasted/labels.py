"""Row and column labels.

Three numbers in a row cannot be a whole edge of a field, since no corner could have the highest.
So a line that counts from end to end, or lines that count down the side, are labels.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from minewise.formats.pasted.lines import BETWEEN

_WORDS = re.compile(r"[^\W_]+")
_ONLY_LABELS = re.compile(r"(?:[^\W_]|[\s,;|:+\[\]()/\\])+")
_LEADING = re.compile(r"[\s|,;\[(]*(\d{1,3}|[A-Za-z]{1,2})(?: *[:|)\]\t,;]|\.? |$)")
_TENS = re.compile(r"[\s|]*((?:[\s|]*\d)+)[\s|]*")
_CORNER = re.compile(r"[\s|]*+[^\s|,;]{1,12}+(?=[\s|,;])")
_ROW_WORD = re.compile(r"(?<![^\s|,;])(?:row|r|y)[ _]?(\d{1,3})\b", re.IGNORECASE)
_COLUMN_WORD = re.compile(r"(?<![^\s|,;])(?:column|col|c)[ _]?(\d{1,3})\b", re.IGNORECASE)
_CELL = re.compile(r"(?<![^\s|,;])[-1]\d(?![^\s|,;])|[^\s|,;]")
_CLUES = re.compile(r"[1-8\s|]+")


@dataclass(frozen=True)
class Labels:
    rows: bool = False
    columns: int | None = None
    """As many as are labelled."""

    @property
    def notes(self) -> list[str]:
        kinds = " and ".join(["row"] * self.rows + ["column"] * bool(self.columns))
        return [f"The {kinds} labels were left out."] if kinds else []


def without_label_words(lines: list[str]) -> list[str]:
    """`Row 1` and `C1` become plain numbers, where they count."""
    if _counts([found[1] for line in lines if (found := _ROW_WORD.search(line[:12]))], 3):
        lines = [_ROW_WORD.sub(r"\1", line, count=1) for line in lines]
    return [
        _COLUMN_WORD.sub(r"\1", line) if _counts(_COLUMN_WORD.findall(line), 3) else line
        for line in lines
    ]


def is_column_labels(line: str) -> bool:
    return bool(_column_count(line) or _column_count(_without_corner(line)))


def without_labels(lines: list[str]) -> tuple[Labels, list[str]]:
    """Where the first column's heading may be a label too, the row labels tell that it is none."""
    for cornered in (True, False):
        rows, columns = list(lines), None
        for _ in ("top", "bottom"):
            columns, rows = _under_labels(rows, cornered) or (columns, rows)
            rows.reverse()
        labelled = [row for row in rows if row.strip(BETWEEN + "-_")]
        headed = columns is not None and _most_cells(labelled) != columns
        bare = _without_row_labels(labelled, headed)
        if bare and columns and (not cornered or _is_corner(lines, bare, columns)):
            break
    labels, rows = Labels(bare is not None, columns), rows if bare is None else bare
    return (Labels(), lines) if _are_cells(labels, lines, rows) else (labels, rows)


def _most_cells(rows: list[str]) -> int:
    return max((len(_CELL.findall(row)) for row in rows), default=0)


def _is_corner(lines: list[str], rows: list[str], columns: int) -> bool:
    """A corner that counts on with the labels must stand above the row labels."""
    heading = next((line for line in lines if _column_count(line) == columns + 1), None)
    if heading is None:
        return True
    indents = [len(line) - len(line.lstrip()) for line in lines if line.strip() and line != heading]
    return _most_cells(rows) == columns and not heading.startswith(" " * (max(indents) + 1))


def _are_cells(labels: Labels, lines: list[str], rows: list[str]) -> bool:
    """Letters along a wall of numbers name covered cells. And a field has some open cell."""
    filled = [row for row in rows if row.strip(BETWEEN)]
    lettered = [line.strip(BETWEEN)[:1] in ("A", "a") for line in lines if line.strip(BETWEEN)]
    if not filled or labels.rows == bool(labels.columns):
        return False
    if not (lettered[0] or lettered[-1]):
        symbols = set(_CELL.findall(" ".join(filled)))
        return len(symbols) == 1 and not symbols <= set("012345678")
    side = "".join(row.strip(BETWEEN)[0] for row in filled)
    return bool(_CLUES.fullmatch(side if labels.rows else filled[0 if lettered[0] else -1]))


def _under_labels(rows: list[str], cornered: bool) -> tuple[int, list[str]] | None:
    filled = [at for at, row in enumerate(rows) if row.strip(BETWEEN)]
    if len(filled) < 2:
        return None
    first, second = rows[filled[0]], rows[filled[1]]
    if columns := _column_count(_without_corner(first) if cornered else first):
        # Row labels would make the tens line differ from any row of cells.
        tens = second.startswith((" ", "\t")) and _is_tens(second, columns)
        return columns, rows[filled[1 if tens else 0] + 1 :]
    if (columns := _column_count(second)) and _is_tens(first, columns):
        return columns, rows[filled[1] + 1 :]
    return None


def _without_corner(line: str) -> str:
    """Labels on all four sides have a corner at both ends."""
    if not (corner := _CORNER.match(line)):
        return line
    return line[corner.end() :].rstrip(" |").removesuffix("|" + corner[0].strip(" |"))


def _column_count(line: str) -> int | None:
    """How many columns the line labels, if that is what it does."""
    if len(line) > 1000 or not _ONLY_LABELS.fullmatch(line):
        return None
    words = _WORDS.findall(line)
    # The first word may head the row labels.
    for labels in (words, list("".join(words)), words[1:] if len(words) > 4 else []):
        if _counts(labels, 3) or [label.upper() for label in labels] == ["A", "B"]:
            return len(labels)
    return None


def _is_tens(line: str, columns: int) -> bool:
    """Whether the line has the tens of that many column labels, to stand above their units."""
    if len(line) > 1000 or not (match := _TENS.fullmatch(line)):
        return False
    digits = re.sub(r"\D", "", match[1])
    for first in (0, 1):
        tens = [label // 10 % 10 for label in range(first, first + columns)]
        every, once = "".join(map(str, tens)), "".join(map(str, dict.fromkeys(tens)))
        if any(tens) and digits in (every, every.lstrip("0"), once, once.lstrip("0")):
            return True
    return False


def _without_row_labels(lines: list[str], headed: bool) -> list[str] | None:
    """None if they have none. Under column labels, even two rows can be seen to be labelled."""
    matches = [_LEADING.match(line) for line in lines if line.strip()]
    found = [match for match in matches if match]
    if len(found) < len(matches) or not _counts([match[1] for match in found], 2 if headed else 3):
        return None
    # Cells that are set out by their place on the line must stay above one another.
    margin = max(match.end() for match in found)
    if any(match.string[match.end() : margin].strip() for match in found):
        margin = 0
    rests = [match.string[max(margin, match.end()) :] for match in found]
    trailing = [
        re.fullmatch(rf"(.*)[\s|,;]{match[1]}[\s|]*", rest)
        for match, rest in zip(found, rests, strict=True)
    ]
    return [each[1] for each in trailing if each] if all(trailing) else rests


def _counts(labels: list[str], least: int) -> bool:
    """Up or down, in numbers, their last digits, or letters from A."""
    if len(labels) < least or any(len(label) > 3 or not label.isascii() for label in labels):
        return False
    if all(map(str.isdigit, labels)):
        steps = {(int(after) - int(before)) % 10 for before, after in pairwise(labels)}
        return steps in ({1}, {9})
    places = [_place(label.upper()) for label in labels]
    return list(range(1, len(labels) + 1)) in (places, places[::-1])


def _place(letters: str) -> int:
    """A is 1, Z is 26 and AA is 27."""
    return sum(26**at * (ord(letter) - 64) for at, letter in enumerate(reversed(letters)))
