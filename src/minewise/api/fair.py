"""A fair game: rules on a move, moves the mines to match, and looks ahead from there."""

from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.api.wire import SentPosition
from minewise.rules import COVERED, EXPLODED, Field, InputError, Layout, Position
from minewise.rules.draws import Draws
from minewise.solver.fair import Ruling, layout_for, ruling_on, safe_ahead


class Question(Struct):
    position: SentPosition
    layout: str
    """Where the mines are now, as in a game record."""
    seed: Annotated[str, Meta(max_length=200)]
    near: int
    """The cell of the latest move."""
    opens: Annotated[list[int], Meta(max_length=8)] = []
    """The cells that a move is to open. With none, the question is only what is safe."""


class Answer(Struct):
    ruling: Ruling | None
    mines: list[int] | None
    """None unless they have moved."""
    ahead: list[tuple[list[int], list[int]]]
    """Cells that must be open, and cells that are then provably safe; all after the move."""


def respond(request: Request) -> Answer:
    question = request.json(Question)
    position = question.position.read()
    size, layout = position.size, Layout.from_hex(position.size, question.layout)
    _check(question, position, layout)
    opens, ruling, field = sorted(set(map(size.cell, question.opens))), None, Field(size, layout)
    if opens:
        ruling = ruling_on(position, opens)
        # The same seed and the same moves give the same game, whoever answers.
        opened = sum(state < COVERED for state in position.cells)
        draws = Draws(f"fair@{opened}@{size.index(opens[0])}:{question.seed}")
        field.layout = layout_for(position, layout, opens, ruling, draws)
    assert field.layout
    mines = None if field.layout is layout else sorted(map(size.index, field.layout.mines))
    if not field.layout.mines.isdisjoint(opens):
        return Answer(ruling, mines, [])
    field.cells[:] = position.cells
    for cell in opens:
        field.reveal(cell)
    ahead = [
        (sorted(map(size.index, each.opened)), sorted(map(size.index, each.safe)))
        for each in safe_ahead(field.position, field.layout, size.cell(question.near))
    ]
    return Answer(ruling, mines, ahead)


def _check(question: Question, position: Position, layout: Layout) -> None:
    area = position.size.area
    if not all(cell in range(area) for cell in (question.near, *question.opens)):
        raise InputError(f"A move is off the field, which has {area} cells.")
    if any(position.cells[cell] != COVERED for cell in question.opens):
        raise InputError("A move can open only covered cells with no flag.")
    if EXPLODED in position.cells:
        raise InputError("A mine has gone off, so the game is over.")
    shown = zip(position.cells, layout.faces, strict=True)
    if any(state < COVERED and state != face for state, face in shown):
        raise InputError("The layout does not fit the numbers that are shown.")
