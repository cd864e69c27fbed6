"""Bytes to text, where nobody has declared an encoding."""

import codecs
import re

# UTF-32's marks come first, as one of them starts with one of UTF-16's.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_GLANCE = 4096
# Escape is not among them: text copied from a terminal may have its colours.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_ACCENT_IN_A_WORD = re.compile(rb"[A-Za-z][\xc0-\xff][A-Za-z]|(?<![\x80-\xff])[\xc0-\xff][a-z]{2}")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_FENCE = re.compile(r"^[ \t>]*+(?:```|~~~)\w*+[ \t]*+$", re.MULTILINE)
_WRAPPING = ' \t>`\x27"\u200b\u2018\u2019\u201c\u201d'


def as_text(data: bytes) -> str | None:
    """The text, with every line ending in a line feed alone. None if the bytes are not text."""
    # DOS ends a file with Ctrl-Z.
    text = _decoded(data).removesuffix("\x1a").replace("\ufeff", "").replace("\u00a0", " ")
    return None if _CONTROL.search(text) else text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[:_GLANCE:2], data[1:_GLANCE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return data.decode(encoding, "replace")
    # Most players who write neither UTF-8 nor a western code page are Chinese. GBK would also take
    # an accented letter and the next one for a character of its own.
    for encoding in ("utf-8",) if _ACCENT_IN_A_WORD.search(data) else ("utf-8", "gbk"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", "replace")


def unwrapped(text: str) -> str:
    """Without a forum's code fence, quote marks and margin, or a terminal's colours."""
    lines = (line.strip(_WRAPPING) for line in _FENCE.sub("", _COLOUR.sub("", text)).split("\n"))
    return "\n".join(filter(None, lines))
