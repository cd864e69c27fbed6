"""Slow and obvious answers, which share no code with the rules."""

from functools import cache


def cells(size):
    return [(row, column) for row in range(size.height) for column in range(size.width)]


@cache
def block(size, cell):
    """A cell and its neighbours."""
    return frozenset(
        (row, column)
        for row in (cell[0] - 1, cell[0], cell[0] + 1)
        for column in (cell[1] - 1, cell[1], cell[1] + 1)
        if 0 <= row < size.height and 0 <= column < size.width
    )


def number(layout, cell):
    return len(block(layout.size, cell) & layout.mines)


def spread(layout, starts, closed=frozenset()):
    """What revealing `starts` opens, when the spread may not enter `closed`."""
    opened = set(starts)
    while True:
        zeros = [cell for cell in opened if number(layout, cell) == 0]
        more = {near for zero in zeros for near in block(layout.size, zero)} - opened - closed
        if not more:
            return opened
        opened |= more


def fewest_reveals(layout):
    """The cells to reveal: zeros first, since they open numbers for nothing."""
    safe = [cell for cell in cells(layout.size) if cell not in layout.mines]
    opened, reveals = set(), []
    for cell in sorted(safe, key=lambda cell: number(layout, cell)):
        if cell not in opened:
            reveals.append(cell)
            opened |= spread(layout, [cell])
    return reveals
