"""A paste's lines, without what chat programs, editors and spreadsheets wrap them in."""

import html
import re
import unicodedata

from minewise.rules import InputError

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
_COLOURS = re.compile(r"\x1b\[[0-9;]{0,40}m")
_UNSEEN = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\u20e3]")
_FENCE = re.compile(r"(?:```|~~~)[`~]*(?:[a-z]{2,12})?|\[/?(?:code|pre|quote)\]|</?(?:code|pre)>")
_QUOTED = re.compile(r"^ {0,3}(?:> ?)+")
_ESCAPED = re.compile(r"\\([*_#.!|-])")
_PLAIN = str.maketrans(
    dict.fromkeys("\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb", "")
    | dict.fromkeys("│┃║", "|")
    | {"\u00d7": "x", "\u2212": "-"}
)


def clean_lines(text: str) -> list[str]:
    """Spaces stay as they are, since they may be cells."""
    if len(text) > _MOST_CHARACTERS:
        text = text.strip()
    lines = text[: _MOST_CHARACTERS + 1].splitlines()
    longest = max(map(len, lines), default=0)
    if len(text) > _MOST_CHARACTERS or len(lines) > _MOST_LINES or longest > _LONGEST_LINE:
        raise InputError("This text is too long to be a field. The limit is 100 by 100 cells.")
    lines = [_cleaned(line) for line in lines if not _FENCE.fullmatch(line.strip("> \t\ufeff"))]
    if not any(map(str.strip, lines)):
        raise InputError("There is nothing to read: the text is empty.")
    return lines


def excerpt(line: str) -> str:
    """A line as a message shows it. Control characters are spelled out."""
    line = line.strip()
    return repr(line if len(line) <= 40 else f"{line[:39]}…")


def _cleaned(line: str) -> str:
    line = _UNSEEN.sub("", _COLOURS.sub("", line))
    if "&" in line:
        line = re.sub(r"&(?:gt|quot|nbsp|#x200B|#\d\d);", lambda code: html.unescape(code[0]), line)
    # This undoes a phone's ellipsis for three dots, and wide or unbreakable forms of characters.
    line = unicodedata.normalize("NFKC", _UNSEEN.sub("", line))
    line = _SHORTCODE.sub(lambda code: _SHORTCODES.get(code[1].lower(), code[0]), line)
    return _ESCAPED.sub(r"\1", _QUOTED.sub("", line.translate(_PLAIN)))
