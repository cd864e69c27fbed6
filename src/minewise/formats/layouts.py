"""What the formats have in common: a size within the limit, and mines as a list or as bits."""

from collections.abc import Iterable

from minewise.rules import Cell, InputError, Layout, Size, cell_name
from minewise.rules.size import LARGEST_SIDE


def check_sides(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise InputError(f"The field is {width}x{height}, so it has no cells.")
    if max(width, height) > LARGEST_SIDE:
        raise InputError(
            f"The field is {width}x{height}, past the limit of {LARGEST_SIDE}x{LARGEST_SIDE} cells."
        )


def layout_of(width: int, height: int, mines: Iterable[Cell]) -> Layout:
    check_sides(width, height)
    laid: set[Cell] = set()
    for row, column in mines:
        where = cell_name((row, column))
        if not (0 <= row < height and 0 <= column < width):
            raise InputError(f"The mine at {where} is off the {width}x{height} field.")
        if (row, column) in laid:
            raise InputError(f"The mine at {where} is listed twice.")
        laid.add((row, column))
    return Layout(Size(width, height, len(laid)), frozenset(laid))


def from_bits(width: int, height: int, bits: bytes) -> Layout:
    """One bit a cell, in reading order, the highest bit first."""
    mines = (at for at in range(width * height) if bits[at // 8] & 0x80 >> at % 8)
    return layout_of(width, height, (divmod(at, width) for at in mines))


def to_bits(layout: Layout) -> bytes:
    bits = bytearray((layout.size.area + 7) // 8)
    for at in map(layout.size.index, layout.mines):
        bits[at // 8] |= 0x80 >> at % 8
    return bytes(bits)
