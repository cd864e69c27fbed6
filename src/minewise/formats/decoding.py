"""Bytes to text, where nobody has declared an encoding."""

import math
import re

# A field is too short, and too unlike any language, to tell among all the world's encodings.
_UNMARKED = ["utf_16_le", "utf_16_be"]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "gbk", "latin_1", *_UNMARKED]
# Escape is not among them: text copied from a terminal may have its colours.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def as_text(data: bytes) -> str | None:
    """The text, with every line ending in a line feed alone. None if the bytes are not text."""
    from charset_normalizer import from_bytes

    # Rows of symbols look like noise to the library, so it may rule nothing out for that, and
    # sound UTF-8 comes first however it looks.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    sound = (each for each in matches if "utf_8" in each.could_be_from_charset and 0 not in data)
    match = next(sound, matches.best())
    # DOS ends a file with Ctrl-Z.
    text = str(match).removesuffix("\x1a").replace("\ufeff", "").replace("\u00a0", " ")
    if match is None or _CONTROL.search(text):
        return None
    # Almost any bytes pass for UTF-16, though as Chinese, with hardly a digit or a line break.
    if match.encoding in _UNMARKED and 2 * len(text.encode("ascii", "ignore")) <= len(text):
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
