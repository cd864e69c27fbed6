"""Text that shows where every mine is."""

from collections.abc import Collection, Sequence

from minewise.formats.pasted.symbols import MINE_SYMBOLS, NUMBERS, Meaning, Meanings, given_for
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


def as_layout(rows: list[str], count: int | None, given: Meanings) -> tuple[Layout, str] | None:
    """The layout and its mines' symbol: among blanks, dots or zeros, or numbers that count them."""
    symbols = set("".join(rows))
    meanings = {symbol: given_for(symbol, given) for symbol in symbols}
    if not set(meanings.values()) <= {None, Meaning.MINE, Meaning.EMPTY}:
        return None
    said = {symbol for symbol in symbols if meanings[symbol] == Meaning.MINE}
    safe = {symbol for symbol in symbols if meanings[symbol] == Meaning.EMPTY}
    # Ones and zeros alone leave nothing covered, so they are no position.
    is_matrix = symbols == {"0", "1"} and len(rows) > 1
    marks = said | (symbols - NUMBERS - set(".-_ ") - safe) or (
        {"1"} - safe if is_matrix else set()
    )
    if len(marks) != 1 or marks == symbols or not (said or is_matrix or marks <= MINE_SYMBOLS):
        return None
    mark = marks.pop()
    layout = layout_of(rows, mark)
    if len(symbols) == 2 and symbols - {mark} <= safe.union(".0 "):
        return layout, mark
    # Where the numbers leave room, the same symbol may stand for covered cells.
    size, faces = layout.size, layout.faces
    all_touched = all(
        any(faces[near] <= 8 for near in size.around[size.index(mine)]) for mine in layout.mines
    )
    sure = said or count == size.mines or (count is None and all_touched)
    return (layout, mark) if sure and not miscount(rows, layout) else None
