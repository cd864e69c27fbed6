"""Positions and layouts pasted as text. There is no standard, so the dialect is worked out."""

from collections.abc import Mapping

from minewise.formats.pasted.board import is_board, read_board
from minewise.formats.pasted.errors import UnclearError
from minewise.formats.pasted.headerless import read_headerless
from minewise.formats.pasted.lines import clean_lines
from minewise.formats.pasted.mine import is_mine, read_mine
from minewise.formats.pasted.spoilers import has_spoilers, read_spoilers
from minewise.formats.pasted.symbols import Meaning, checked
from minewise.formats.reading import Reading

__all__ = ["Meaning", "UnclearError", "read_paste"]


def read_paste(
    text: str, *, mines: int | None = None, meanings: Mapping[str, str] | None = None
) -> Reading:
    """`mines` replaces a position's mine count, and `meanings` say what its symbols stand for.

    Raises UnclearError, which holds the likeliest reading, if the text leaves either open.
    """
    given = checked(meanings or {})
    lines = clean_lines(text, meanings or ())
    if is_board(lines):
        return read_board(lines, mines, given)
    if has_spoilers(lines):
        return read_spoilers(lines, given)
    if is_mine(lines):
        return read_mine(lines, mines, given)
    return read_headerless(lines, mines, given)
