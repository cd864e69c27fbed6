"""Tidies pasted `.mine` text, and hands it to `Position.from_text`."""

import re
from dataclasses import replace

from minewise.formats.pasted.block import is_words, size_lines, without_rules
from minewise.formats.pasted.headerless import read_headerless
from minewise.formats.pasted.labels import without_label_words, without_labels
from minewise.formats.pasted.lines import BETWEEN
from minewise.formats.pasted.symbols import Meanings, cell_names
from minewise.formats.pasted.tables import find_table
from minewise.formats.reading import Reading
from minewise.rules import InputError, Position

_HEADER = re.compile(r"(\d{1,9}) ?x ?(\d{1,9}) ?x ?(\d{1,9})", re.ASCII | re.IGNORECASE)
_TIDY = str.maketrans("hfio", "HFIO", BETWEEN)


def is_mine(lines: list[str]) -> bool:
    headers = set(filter(_header, lines))
    rows = "".join(line for line in lines if not is_words(line)) if headers else ""
    return bool(headers) and ("H" in rows.upper() or bool(headers & size_lines(lines)))


def read_mine(lines: list[str], mines: int | None, given: Meanings) -> Reading:
    headers = [(at, match) for at, line in enumerate(lines) if (match := _header(line))]
    at, header = headers[0]
    below = without_label_words(lines[at + 1 :])
    end = next((at for at, line in enumerate(below) if is_words(line)), len(below))
    labels, block = without_labels(without_rules(below[:end]))
    symbols = set("".join(block).translate(_TIDY))
    is_foreign = "H" not in symbols and (symbols - set("012345678FIO?") or find_table(block))
    if given or is_foreign or cell_names("".join(block + below[end:])):
        # The header is that of `.mine`, but the symbols are not.
        return read_headerless(lines, mines, given)
    if len(headers) > 1:
        raise InputError(f"The text holds {len(headers)} positions. Give one at a time.")
    rows = [tidy for row in block + below[end:] if (tidy := row.translate(_TIDY))]
    position = Position.from_text("\n".join(["x".join(header.groups()), *rows]))
    if mines is not None:
        position = Position(replace(position.size, mines=mines), position.cells)
    return Reading(".mine position", position, notes=tuple(labels.notes))


def _header(line: str) -> re.Match[str] | None:
    return _HEADER.fullmatch(line.strip(BETWEEN))
