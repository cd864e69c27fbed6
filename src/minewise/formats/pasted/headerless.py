"""Reads a field that has no header to name its format: finds the cells, then their meanings."""

from contextlib import suppress
from itertools import combinations

from minewise.formats.pasted.block import find_block
from minewise.formats.pasted.counts import in_words, number_lines, stated_mines
from minewise.formats.pasted.errors import NotAFieldError, UnclearError
from minewise.formats.pasted.grid import could_lack_blanks, split_cells
from minewise.formats.pasted.labels import Labels, without_label_words, without_labels
from minewise.formats.pasted.layouts import as_layout
from minewise.formats.pasted.lines import BETWEEN, BLANK
from minewise.formats.pasted.stand_ins import spelled
from minewise.formats.pasted.symbols import (
    NUMBERS,
    Meaning,
    Meanings,
    as_written,
    cell_names,
    given_for,
    interpret,
    is_known,
    position_of,
)
from minewise.formats.pasted.tables import find_table
from minewise.formats.reading import Reading
from minewise.rules import InputError


def read_headerless(lines: list[str], mines: int | None, given: Meanings) -> Reading:
    block = find_block(without_label_words(lines), given)
    try:
        labels, rows, facts = _rows_and_facts(block.rows, given)
    except InputError:
        _require_cells("".join(without_labels(block.rows)[1]), given)
        raise
    _require_cells("".join(rows), given)
    if _has_two_stages(block.rows):
        raise InputError("The text holds two stages of one game. Give one field at a time.")
    notes = block.notes + labels.notes
    notes += [f"A line of numbers alone was read as {fact}." for fact in facts]
    meanings, doubts = interpret(rows, given)
    has_empty = "0" in "".join(rows) or Meaning.EMPTY in meanings.values()
    if meanings.get(BLANK) == Meaning.COVERED:
        notes.append("Blanks at the edge were counted as cells too, so check the field's size.")
    elif BLANK in meanings or (could_lack_blanks(rows) and not has_empty):
        notes.append("Rows or columns of blanks look like margins, so check the field's size.")
    stated, remarks = None, list[str]()
    if mines is None:
        stated, remarks = stated_mines(block.words + facts, position_of(rows, meanings, 0))
    count = stated if mines is None else mines
    if found := as_layout(rows, count, given):
        told = as_written({each: meanings[each] for each in meanings if given_for(each, given)})
        layout, symbol = found[0], spelled(found[1])
        notes.append(f"Every {symbol!r} was read as a mine, and every other cell as safe.")
        return Reading("Text layout", layout, None, tuple(notes), told | {symbol: Meaning.MINE})
    if set(meanings.values()) <= {Meaning.EMPTY} and not given:
        raise NotAFieldError
    position = position_of(rows, meanings, count or 0)
    reading = Reading("Pasted position", position, None, (*notes, *remarks), as_written(meanings))
    if doubts or count is None:
        raise UnclearError(reading, as_written(doubts), count is None)
    return reading


def _rows_and_facts(lines: list[str], given: Meanings) -> tuple[Labels, list[str], list[str]]:
    """A line of numbers is the size or the mine count if the rows make a field that it fits."""
    candidates = number_lines(lines)
    # Where empty cells are blanks, a few digits may be all that there is of a row.
    could_be_rows = all(set(lines[at]) <= set("12345678 ") for at in candidates)
    choices = [*combinations(candidates, 2), *combinations(candidates, 1)]
    if choices and could_be_rows and (not find_table(lines) or "\t" in "".join(lines)):
        choices.insert(0, ())
    for left_out in choices:
        with suppress(InputError):
            rest = [line for at, line in enumerate(lines) if at not in left_out]
            labels, rows = split_cells(rest, given)
            facts = [fact for at in left_out if (fact := in_words(lines[at], rows))]
            if len(facts) == len(left_out):
                return labels, rows, facts
    return *split_cells(lines, given), []


def _require_cells(text: str, given: Meanings) -> None:
    """Tell foreign text from a field with a fault."""
    symbols = set(text).difference(BETWEEN, cell_names(text))
    strange = [each for each in symbols if not (is_known(each) or given_for(each, given))]
    if len(strange) > 3 or (strange and not symbols & NUMBERS and len(symbols) > 1):
        raise NotAFieldError


def _has_two_stages(lines: list[str]) -> bool:
    """Whether a blank line parts two fields, of which the second repeats the first's numbers."""
    parts = "\n".join(map(str.rstrip, lines)).strip("\n").split("\n\n")
    if len(parts) < 2 or len(parts[0]) != len(parts[1]) or parts[0].count("\n") < 2:
        return False
    same = [a == b for a, b in zip(parts[0], parts[1], strict=True) if a in "12345678"]
    return len(same) > 2 and all(same)
