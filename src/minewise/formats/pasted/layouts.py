"""Text that shows where every mine is."""

from collections.abc import Collection, Sequence

from minewise.formats.pasted.symbols import NUMBERS
from minewise.rules import InputError, Layout, Size, cell_name


def layout_of(rows: Sequence[Sequence[str]], mine_symbols: Collection[str]) -> Layout:
    mines = frozenset(
        (row, column)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol in mine_symbols
    )
    return Layout(Size(len(rows[0]), len(rows), len(mines)), mines)


def miscount(rows: Sequence[Sequence[str]], layout: Layout) -> InputError | None:
    """The first safe cell that shows another number than its mines give. Other symbols show 0."""
    symbols = (symbol for row in rows for symbol in row)
    for at, (symbol, face) in enumerate(zip(symbols, layout.faces, strict=True)):
        shown = int(symbol) if symbol in NUMBERS else 0
        if face <= 8 and face != shown:
            place = cell_name(layout.size.cell(at))
            return InputError(f"The cell at {place} shows {shown}, but its mines make it {face}.")
    return None
