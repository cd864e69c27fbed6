"""Arrays as programs print them, rewritten as a line for each row, with bars between the cells."""

import ast
import csv
import re

from minewise.rules import InputError

# Each repeat has a bound, or a text of brackets and comments would take minutes to search.
_ROW = r"[\[{(]([^\[\]{}()]*+)[\]})]"
_COMMENT = r"(?:#|//)[^\n]{0,100}+"
_GAP = rf"(?:[\s,]++|{_COMMENT}(?=\n)|\.\.\.){{0,9}}+"
_NESTED = rf"[\[{{(]{_GAP}(?:{_ROW}{_GAP}){{2,200}}+[\]}})]"
_STRINGS = r"""\[\s*+(?:(?:"[^"\\\n\0]{3,}+"|'[^'\\\n\0]{3,}+')\s*+(?:,\s*+|(?=\]))){2,}+\]"""
_ARRAY = re.compile(f"{_NESTED}|(?P<strings>{_STRINGS})")
_ROWS = re.compile(f"{_COMMENT}|{_ROW}")
_CONSTANTS = dict.fromkeys(("none", "null", "nan"), "") | {"true": "*", "false": "."}
_FACT = re.compile(
    r"(?:mine|bomb)[\w ()]{0,20}\W{1,5}\d|\d (?:mine|bomb)|\dx\d|\b(?:[whm]|width|height)\W+\d"
    r"|^[\d ,]*\d$",
    re.IGNORECASE,
)
_LIKE_A_ROW = re.compile(r"(?!.*(?:[a-z]{3}|[=:(){}\[\]]))(?![\d ,]*$).{3,}")


def has_array(text: str) -> bool:
    return bool(_ARRAY.search(text))


def unfolded(text: str) -> str:
    """Of the code around the array, only what may give the size or the mine count is kept."""
    found = [rows for match in _ARRAY.finditer(text) if (rows := _rows(match))]
    if not found:
        return text
    above, *_, below = parts = _ARRAY.sub("\0", text).split("\0")
    if sum(bool(_LIKE_A_ROW.fullmatch(line)) for line in "\n".join(parts).split("\n")) > 1:
        # The field is drawn, and the array is something said about it.
        return text
    if len(found) > 1:
        raise InputError(f"The text holds {len(found):,} arrays. Give one field at a time.")
    return "\n".join([*_facts(above), *found[0], *_facts(below)])


def _facts(code: str) -> list[str]:
    return [line for line in code.split("\n") if _FACT.search(line)]


def _rows(array: re.Match[str]) -> list[str]:
    """No rows if the brackets hold a cell each: that is one row of a field, and no array."""
    if array["strings"]:
        try:
            return list(ast.literal_eval(array[0]))
        except (SyntaxError, ValueError):
            return []
    rows = [_cells(row) for row in _ROWS.findall(array[0][1:-1]) if row]
    if all(len(row) < 2 for row in rows):
        lines = ["".join(row) for row in rows]
        return lines if all(len(line) > 2 for line in lines) else []
    if re.search(r"(?<![^\s,])\.\.\.(?![^\s,])", array[0]):
        raise InputError("The array was printed with '...' in place of some cells. Print it whole.")
    return [f"| {' | '.join(row)} |" for row in rows]


def _cells(row: str) -> list[str]:
    """NumPy prints no commas, and wraps a long row."""
    row = re.sub(r"\s+", " ", row).strip().removesuffix(",")
    cells = csv.reader(
        [row[:100_000]],
        delimiter="," if "," in row else " ",
        quotechar='"' if '"' in row else "'",
        skipinitialspace=True,
    )
    return [_CONSTANTS.get(cell.strip().lower(), cell) for cell in next(cells)]
