"""A paste's lines, without what chat programs, editors and spreadsheets wrap them in."""

import html
import re
import unicodedata
from collections.abc import Iterable

from minewise.formats.pasted.arrays import unfolded
from minewise.formats.pasted.stand_ins import packed, protected
from minewise.formats.wrapping import TERMINAL_COLOUR
from minewise.rules import InputError

BLANK = " "
BETWEEN = " \t,;|[]{}"

# A field of 100 by 100 in Discord's spelling takes about 200,000 characters.
_MOST_CHARACTERS = 400_000
_MOST_LINES = 1000
_LONGEST_LINE = 5000

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SHORTCODES = {name: str(number) for number, name in enumerate(_DIGITS)} | {
    "bomb": "💣",
    "boom": "💥",
    "collision": "💥",
    "triangular_flag_on_post": "🚩",
    "triangular_flag": "🚩",
    "question": "❓",
    "x": "❌",
    "blue_square": "🟦",
    "green_square": "🟩",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
}
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):", re.IGNORECASE)
_UNSEEN = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\u20e3]")
_FENCE = re.compile(r"(?:```+|~~~~?)(?:[a-z]{2,12})?")
_TAG = re.compile(
    r"\[/?(?:code|pre|quote|tt|font)(?:=[^\]]{0,60})?\]|</?(?:code|pre|tt)(?: [^>]{0,80})?>", re.I
)
_EMPHASIS = re.compile(r"(?<![^\s|])(\*\*|__)([^\W_]+)\1(?![^\s|])|(?<=\| )([*_])(\w+)\3(?= \|)")
_SCIENTIFIC = re.compile(r"\d\.\d{6,18}e\+0[01]")
_QUOTED = re.compile(r"^ {0,3}(?:> ?)+")
_ESCAPED = re.compile(r"\\([*_#.!|-])")
_QUOTE_MARKS = str.maketrans("", "", "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb")
_PLAIN = str.maketrans("│┃║\u00d7\u2212", "|||x-")
_TOO_LONG = "This text is too long to be a field. The limit is 100 by 100 cells."


def clean_lines(text: str, named: Iterable[str] = ()) -> list[str]:
    """Spaces stay as they are, since they may be cells. So do the symbols that are `named`."""
    if len(text) > _MOST_CHARACTERS and len(text := text.strip()) > _MOST_CHARACTERS:
        raise InputError(_TOO_LONG)
    for symbol in named:
        if (kept := in_rows(symbol)) != packed(bare := _UNSEEN.sub("", symbol)):
            text = text.replace(bare, kept)
    lines = (line for line in text.splitlines() if not _is_wrapping(line))
    rows = unfolded("\n".join(map(_cleaned, lines))).translate(_QUOTE_MARKS).split("\n")
    if len(rows) > _MOST_LINES or max(map(len, rows)) > _LONGEST_LINE:
        raise InputError(_TOO_LONG)
    if not any(map(str.strip, rows)):
        raise InputError("There is nothing to read: the text is empty.")
    return rows


def in_rows(symbol: str) -> str:
    """The character that stands in the rows for a symbol that the player names."""
    symbol = packed(_UNSEEN.sub("", symbol))
    if len(symbol) != 1 or symbol == BLANK:
        return symbol
    survives = _cleaned(symbol).translate(_QUOTE_MARKS) == symbol and symbol not in BETWEEN + "~"
    return symbol if survives else protected(symbol)


def excerpt(line: str) -> str:
    """A line as a message shows it. Control characters are spelled out."""
    line = line.strip()
    return repr(line if len(line) <= 40 else f"{line[:39]}…")


def _is_wrapping(line: str) -> bool:
    line = line.strip("> \t\ufeff")
    return bool(_FENCE.fullmatch(line) or (line and not _TAG.sub("", line)))


def _cleaned(line: str) -> str:
    line = _UNSEEN.sub("", _TAG.sub("", TERMINAL_COLOUR.sub("", line)))
    if "&" in line:
        line = re.sub(r"&(?:gt|quot|nbsp|#x200B|#\d\d);", lambda code: html.unescape(code[0]), line)
    # This undoes a phone's ellipsis for three dots, and wide or unbreakable forms of characters.
    line = unicodedata.normalize("NFKC", _UNSEEN.sub("", line))
    line = _SHORTCODE.sub(lambda code: _SHORTCODES.get(code[1].lower(), code[0]), line)
    line = _SCIENTIFIC.sub(lambda number: f"{float(number[0]):g}", line)
    line = _QUOTED.sub("", line.translate(_PLAIN))
    # On a line of its own, `**1**` is a row.
    if len(line.replace("|", " ").split()) > 2:
        line = _EMPHASIS.sub(r"\2\4", line)
    return _ESCAPED.sub(r"\1", line)
