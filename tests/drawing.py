"""Fields drawn as text: a line for each row, with spaces between the cells.

.  covered and safe      *  covered mine      0 to 8  open
x  flag on a safe cell   F  flag on a mine    !       exploded mine
"""

from minewise.rules import COVERED, EXPLODED, FLAGGED, Field, Game, Layout, Size

_ON_A_SAFE_CELL = {COVERED: ".", FLAGGED: "x"} | {number: str(number) for number in range(9)}
_ON_A_MINE = {COVERED: "*", FLAGGED: "F", EXPLODED: "!"}


def rows(drawing):
    """A drawing without its spaces, to compare with what `drawn` returns."""
    return ["".join(line.split()) for line in drawing.strip().splitlines()]


def drawn(field):
    """The rows of a Game or a Field whose mines are laid."""
    size, cells = field.size, field.position.cells

    def symbol(cell):
        symbols = _ON_A_MINE if cell in field.layout.mines else _ON_A_SAFE_CELL
        return symbols[cells[size.index(cell)]]

    return [
        "".join(symbol((row, column)) for column in range(size.width)) for row in range(size.height)
    ]


def layout_from(drawing):
    lines, mines = rows(drawing), _cells(drawing, "*F!")
    return Layout(Size(len(lines[0]), len(lines), len(mines)), frozenset(mines))


def game_from(drawing):
    """The game that real moves bring to this drawing."""
    game = Game.from_layout(layout_from(drawing))
    for cell in _cells(drawing, "Fx"):
        game.flag(*cell)
    for cell in _cells(drawing, "012345678") + _cells(drawing, "!"):
        game.reveal(*cell)
    assert drawn(game) == rows(drawing), f"Playing this drawing gives {drawn(game)}"
    return game


def field_from(drawing):
    """As `game_from`, but play goes on after a mine."""
    layout = layout_from(drawing)
    field = Field(layout.size, layout)
    for cell in _cells(drawing, "Fx"):
        field.set_flag(cell, planted=True)
    for cell in _cells(drawing, "012345678!"):
        field.reveal(cell)
    assert drawn(field) == rows(drawing), f"Playing this drawing gives {drawn(field)}"
    return field


def _cells(drawing, symbols):
    return [
        (row, column)
        for row, line in enumerate(rows(drawing))
        for column, symbol in enumerate(line)
        if symbol in symbols
    ]
