"""The four patterns along a wall, each with a look-alike where it fails."""

from minewise.coach.lessons.diagram import draw, drawn_drill
from minewise.coach.lessons.lesson import Chapter, Lesson
from minewise.solver import Technique

_ONE_ONE = Lesson(
    Technique.ONE_ONE,
    "The 1-1 pattern",
    "When 1-1 starts at an edge, the third cell along the wall is safe.",
    (
        "A wall is a straight line of covered cells. In every pattern, first subtract the mines "
        "that you have found: a 2 beside one flag acts as a 1.",
    ),
    (
        draw(
            """
             /   /  o . .
            [1] [1] 1 1 1
             0   0  0 0 0
            """,
            "Why it holds",
            "The first 1 has its mine in the striped cells. The second touches both, so that is "
            "its mine too.",
        ),
        draw(
            """
             /   /  o . .
            [1] [2] 2 2 1
             0   1  F 1 0
            """,
            "In disguise",
            "Minus its flag, the 2 is a 1. This is the same pattern.",
        ),
        draw(
            """
            .  .   .  ? .
            1 [1] [1] 1 1
            0  0   0  0 0
            """,
            "Look-alike",
            "Here the first 1 has three cells. Its mine may be in the one that the second does "
            "not touch.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.ONE_ONE,
        """
        ab /ab [1] 0 0 0
        ac /c  [1] 0 0 0
        bc  o   2  1 0 0
        c   ab  F  1 0 0
        """,
        "The upper 1 has its mine in the striped cells. The lower 1 touches both, so it is "
        "satisfied.",
    ),
)

_ONE_TWO = Lesson(
    Technique.ONE_TWO,
    "The 1-2 pattern",
    "With 1-2 along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe.",
    diagrams=(
        draw(
            """
            . o  /   /  * .
            1 1 [1] [2] 2 1
            0 0  0   0  0 0
            """,
            "Why it holds",
            "The 1 allows only one mine in the striped cells. So the 2 needs its third cell, and "
            "one striped mine, which satisfies the 1.",
        ),
        draw(
            """
            .  .   .  ? .
            1 [1] [2] . .
            0  0   1  . .
            """,
            "Look-alike",
            "The wall turns a corner, so the 2 has more places for its second mine.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.ONE_TWO,
        """
        0 0  0   0  0 0
        1 1  0   0  1 1
        F 3 [2] [1] 2 F
        a *  /b  /a o b
        """,
        "The 1 allows only one mine in the striped cells. The 2 needs that one and its third "
        "cell, and the 1 is then satisfied.",
    ),
)

_ONE_TWO_ONE = Lesson(
    Technique.ONE_TWO_ONE,
    "The 1-2-1 pattern",
    "With 1-2-1 along a wall, the mines face the 1s. The other three cells are safe.",
    diagrams=(
        draw(
            """
            o  *   o   *  o
            1 [1] [2] [1] 1
            0  0   0   0  0
            """,
            "Why it holds",
            "A mine facing the 2 would satisfy both 1s, and leave the 2 one short. So the 2's "
            "mines are its other two cells.",
        ),
        draw(
            """
            .  ?   .   ?  .
            . [1] [2] [1] .
            .  ?   .   ?  .
            """,
            "Look-alike",
            "With covered cells on both sides, each 1's mine may be above it or below.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.ONE_TWO_ONE,
        """
        ab c  a   bc  a  b c
        ac o  *   o   *  o b
        b  2 [1] [2] [1] 2 ac
        """,
        "A mine facing the outlined 2 would satisfy both 1s, and leave the 2 one short.",
    ),
)

_ONE_TWO_TWO_ONE = Lesson(
    Technique.ONE_TWO_TWO_ONE,
    "The 1-2-2-1 pattern",
    "With 1-2-2-1 along a wall, the mines face the 2s. The other four cells are safe.",
    diagrams=(
        draw(
            """
            . o  o   *   *   o  o .
            1 1 [1] [2] [2] [1] 1 1
            0 0  0   0   0   0  0 0
            """,
            "Why it holds",
            "It is 1-2 from each end. Each puts a mine past its 2, and those satisfy both 1s.",
        ),
        draw(
            """
             .   o   *   .
            [1] [2] [2] [1]
             1   F   1   0
            """,
            "Look-alike",
            "Minus the flag, this is 0-1-1-1. The cell that faces the first 2 is safe.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.ONE_TWO_TWO_ONE,
        """
        a o [1] 0 1 1
        a * [2] 0 1 F
        b * [2] 0 1 1
        b o [1] 0 0 0
        """,
        "Each 2 can share only one mine with its 1, so its second faces the other 2. That "
        "satisfies both 1s.",
    ),
)

PATTERNS = Chapter("Patterns", (_ONE_ONE, _ONE_TWO, _ONE_TWO_ONE, _ONE_TWO_TWO_ONE))
