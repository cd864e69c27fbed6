"""Two whole games, each a layout and its moves: one to play with a guide, and one to read."""

from collections.abc import Iterator
from dataclasses import dataclass

from minewise.coach.drills import Drill
from minewise.coach.drills.positions import settled
from minewise.coach.explanation import Explanation
from minewise.coach.ideas import CHORDS
from minewise.coach.lessons.diagram import Diagram, draw
from minewise.rules import Cell, Field, Layout, Position


@dataclass(frozen=True)
class _Move:
    """The cells to open or flag, and the clues that prove them."""

    label: str
    text: str
    cells: tuple[Cell, ...]
    clues: tuple[Cell, ...] = ()
    shared: tuple[Cell, ...] = ()
    chord: bool = False
    shown: bool = True
    """Whether the answer is marked from the outset."""


def _played(drawing: str, moves: tuple[_Move, ...]) -> Iterator[tuple[_Move, Drill]]:
    diagram = draw(drawing)
    mines = diagram.marked("mine")
    layout = Layout(diagram.position(len(mines)).size, mines)
    position: Position = Field(layout.size).position
    for move in moves:
        asked, clues = frozenset(move.cells), {"clue": frozenset(move.clues)}
        safe, found = asked - mines, asked & mines
        marks = clues | {"shared": frozenset(move.shared), "safe": safe, "mine": found}
        answer = (Explanation("", move.text, "", marks),)
        # The last move wins, and a win flags the mines that are left.
        after = settled(position, layout, asked | mines if move is moves[-1] else asked)
        idea, lead = CHORDS if move.chord else "start", marks if move.shown else clues
        yield move, Drill(idea, move.text, position, asked, answer, after, safe, found, lead=lead)
        position = after


_FIRST_GAME = _played(
    """
    * . . . . .
    . * . * . .
    . . . . . .
    . . . . . .
    . . . . . .
    """,
    (
        _Move(
            "Open",
            "Three mines hide here. You win by opening every other cell. The first is always "
            "safe: open the ringed one.",
            ((3, 2),),
        ),
        _Move(
            "Flag",
            "A number counts the mines that touch it, diagonals too. The outlined 1 touches only "
            "one covered cell, so that is a mine. Flag it.",
            ((1, 3),),
            ((2, 4),),
        ),
        _Move(
            "Open",
            "This 1 already touches its one mine, so its other covered neighbour is safe. Open it.",
            ((1, 2),),
            ((2, 3),),
        ),
        _Move(
            "Flag",
            "Your turn. The outlined 2 needs a second mine, and only one cell can hold it. "
            "Flag that cell.",
            ((1, 1),),
            ((2, 2),),
            shown=False,
        ),
        _Move(
            "Chord",
            "This 2 has both its flags, so one move on the 2 itself opens the rest around it. "
            "That is a chord.",
            ((0, 1), (0, 2), (0, 3)),
            ((1, 2),),
            chord=True,
        ),
        _Move(
            "Open",
            "Two cells are left, and one is a mine. The outlined 1 tells you which to open.",
            ((1, 0),),
            ((2, 0),),
            shown=False,
        ),
    ),
)
START = tuple(drill for _, drill in _FIRST_GAME)

_WORKED_GAME = list(
    _played(
        """
        * . . * . .
        . . . . . .
        . . . * . .
        . . . . . .
        . . . . * *
        """,
        (
            _Move("Start", "Five mines. The first cell is always safe, so pick any.", ((3, 1),)),
            _Move(
                "Find a corner",
                "An area opens. The outlined 1 touches one covered cell: a mine. Flag it.",
                ((2, 3),),
                ((3, 2),),
            ),
            _Move(
                "Use the flag",
                "That mine satisfies this 1, so its other neighbour is safe.",
                ((1, 3),),
                ((2, 2),),
            ),
            _Move(
                "Compare",
                "The 1 has its mine in the striped cells. With the flag, that makes both of the "
                "2's mines, so its last cell is safe.",
                ((2, 4),),
                ((4, 3), (3, 3)),
                ((3, 4), (4, 4)),
            ),
            _Move(
                "Chord",
                "The new 1 has its flag already. One tap on it opens five cells.",
                ((1, 4), (1, 5), (2, 5), (3, 4), (3, 5)),
                ((2, 4),),
            ),
            _Move("Another corner", "This 1 has just one covered cell.", ((0, 3),), ((0, 4),)),
            _Move(
                "Finish",
                "The 2 has both its mines, so chord it.",
                ((0, 1), (0, 2)),
                ((1, 2),),
            ),
        ),
    )
)
STEP_BY_STEP = (
    *(
        Diagram.of(drill.position, drill.lead, f"{at}. {move.label}", move.text)
        for at, (move, drill) in enumerate(_WORKED_GAME, 1)
    ),
    Diagram.of(
        _WORKED_GAME[-1][1].after,
        label="Won",
        caption="Every safe cell is open. The game flags the last three mines for you.",
    ),
)
