"""Files that people bring by mistake, so that the refusal can say what they are."""

import re

from minewise.rules import InputError

_PICTURE = "A screenshot cannot be read: type or draw the position instead."
_ARCHIVE = "Unpack it, and bring one file from it."
_OTHER = "It is not a position, a layout or a replay."
_TEXT = rb"(?:\xef\xbb\xbf)?\s*+"
_KNOWN = (
    (rb"\x89PNG", "a PNG picture", _PICTURE),
    (rb"\xff\xd8\xff", "a JPEG picture", _PICTURE),
    (rb"GIF8[79]a", "a GIF picture", _PICTURE),
    (rb"RIFF....WEBP", "a WebP picture", _PICTURE),
    (rb"BM....\0\0\0\0", "a BMP picture", _PICTURE),
    (rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI", "a film or a photo", _OTHER),
    (rb"%PDF-", "a PDF document", _OTHER),
    (
        rb"PK\x03\x04.{26}(?:\[Content_Types|_rels/|docProps/|mimetype)",
        "an office document",
        _OTHER,
    ),
    (rb"\xd0\xcf\x11\xe0|\{\\rtf", "an office document", _OTHER),
    (rb"PK(?:\x03\x04|\x05\x06)", "a ZIP archive", _ARCHIVE),
    (rb"\x1f\x8b\x08", "a gzip archive", _ARCHIVE),
    (rb"7z\xbc\xaf", "a 7-Zip archive", _ARCHIVE),
    (rb"Rar!\x1a", "a RAR archive", _ARCHIVE),
    (rb"\x7fELF|MZ\x90\0", "a program", _OTHER),
    (rb"SQLite format 3", "a database", _OTHER),
    (
        _TEXT + rb"(?i:<!doctype html|<html)",
        "a web page",
        "If it came from a replay's link, the download did not work.",
    ),
    (
        _TEXT + rb'\{.*"format":\s*"minewise-backup"',
        "a Minewise backup",
        "Import it with the rest of your data, in the game itself.",
    ),
    (
        rb"SAVEFILE:41:Simon Tatham",
        "a saved game of Simon Tatham's puzzles",
        "Load it there, and copy the game ID from Game, Specific.",
    ),
)
_SIGNATURE_BYTES = 512


def refuse_if_unsupported(data: bytes) -> None:
    for start, what, advice in _KNOWN:
        if re.match(start, data[:_SIGNATURE_BYTES], re.DOTALL):
            raise InputError(f"This is {what}. {advice}")
