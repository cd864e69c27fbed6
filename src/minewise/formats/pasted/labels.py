"""Row and column labels.

Three numbers in a row cannot be a whole edge of a field, since no corner could have the highest.
So a line that counts from end to end, or lines that count down the side, are labels.
"""

import re
from itertools import pairwise

_WORDS = re.compile(r"[^\W_]+")
_ONLY_LABELS = re.compile(r"(?:[^\W_]|[\s,;|:+\[\]()/\\])+")
_LEADING = re.compile(r"[\s|,;\[(]*(\d{1,3}|[A-Za-z]{1,2})(?: *[:|)\]\t,;]|\.? |$)")
_TENS = re.compile(r"[\s|]*((?:[\s|]*\d)+)[\s|]*")


def column_count(line: str) -> int | None:
    """How many columns the line labels, if that is what it does."""
    if len(line) > 1000 or not _ONLY_LABELS.fullmatch(line):
        return None
    words = _WORDS.findall(line)
    # The first word may head the row labels.
    for labels in (words, list("".join(words)), words[1:] if len(words) > 4 else []):
        if _counts(labels, 3) or [label.upper() for label in labels] == ["A", "B"]:
            return len(labels)
    return None


def is_tens(line: str, columns: int) -> bool:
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


def without_row_labels(lines: list[str], headed: bool) -> list[str] | None:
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
