"""Reasoning from one number, and from many."""

from minewise.coach.ideas import GUESSING
from minewise.coach.lessons.diagram import draw, drawn_drill, drawn_guess
from minewise.coach.lessons.games import STEP_BY_STEP
from minewise.coach.lessons.lesson import Chapter, Lesson
from minewise.solver import Technique

_ALL_MINES = Lesson(
    Technique.ALL_MINES,
    "No spare cells",
    "If a number touches just that many covered cells, they are all mines.",
    ("Cells that you have flagged count as covered.",),
    (
        draw(
            """
            0  1  * .
            0 [1] 1 1
            0  0  0 0
            """,
            "A 1 on a corner",
            "One covered cell, one mine. Look for these first.",
        ),
        draw(
            """
            . *  *  * .
            1 2 [3] 2 1
            0 0  0  0 0
            """,
            "A 3 on a wall",
            "Three covered cells, three mines.",
        ),
    ),
    drill=drawn_drill(
        Technique.ALL_MINES,
        """
        0 0 0  0  0 0
        0 1 1  1  0 0
        1 3 * [2] 0 0
        a b *  2  0 0
        """,
        "The outlined 2 touches only two covered cells.",
    ),
)

_SATISFIED = Lesson(
    Technique.SATISFIED,
    "A satisfied number",
    "Once a number has all its mines, its other neighbours are safe.",
    (
        "These two ideas feed each other. Each mine that you find may satisfy a number, and each "
        "cell that you open may leave one with no spare cells. Most of a game is just this.",
    ),
    (
        draw(
            """
            o  o  o .
            F [1] 1 1
            1  1  0 0
            """,
            "A satisfied 1",
            "Its mine is flagged, so the three cells above it are safe.",
        ),
        draw(
            """
            . o  o  o .
            . F [2] F .
            . 2  2  2 .
            """,
            "A satisfied 2",
            "Both its mines are found.",
        ),
    ),
    drill=drawn_drill(
        Technique.SATISFIED,
        """
        F 1 0 0  2  F
        1 1 1 1 [3] F
        0 0 2 F  o  o
        0 0 2 F  a  b
        """,
        "The outlined 3 already touches all three of its mines.",
    ),
)

_GAME = Lesson(
    "game",
    "One game, step by step",
    "Seven moves, and not one guess.",
    diagrams=STEP_BY_STEP,
    link=("Play a Beginner field", "/?field=beginner"),
)

DEDUCTIONS = Chapter("Two deductions", (_ALL_MINES, _SATISFIED, _GAME))

_PAIR = Lesson(
    Technique.PAIR,
    "Comparing two numbers",
    "Every pattern is one idea: ask how many mines can lie in the cells that two numbers share.",
    (
        "Subtract the smaller from the larger. If the larger has just that many cells of its "
        "own, those are mines, and the smaller's own cells are safe. It works round corners and "
        "across gaps too.",
    ),
    (
        draw(
            """
            o  /   /  *
            o [1] [4] *
            o  /   /  *
            """,
            "4 minus 1 is 3",
            "The striped cells hold one mine at most. The 4 needs three more, and has three "
            "cells of its own.",
        ),
        draw(
            """
             /   /  o .
            [2] [2] o .
             /   /  o .
            """,
            "2 minus 2 is 0",
            "The left 2 has both its mines in the striped cells, and that satisfies the right 2.",
        ),
        draw(
            """
            ?  /   /  ?
            ? [1] [3] ?
            ?  /   /  ?
            """,
            "Not enough",
            "3 minus 1 is 2, but the 3 has three cells of its own. Nothing is certain.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.PAIR,
        """
        ab  c   1  0 2 F
        o  /ab  1  0 2 F
        o  [2] [2] 1 2 2
        o  /ac /bc 1 a bc
        """,
        "The right 2 has both its mines in the striped cells. The left 2 touches all three, "
        "so it is satisfied.",
    ),
)

_CHAIN = Lesson(
    Technique.CHAIN,
    "Chains",
    "When no two numbers help, suppose a mine in one cell, and follow what it forces.",
    (
        "If some number ends up with too many mines or too few, that cell is safe. It works the "
        "other way too: if a cell cannot be safe, it is a mine.",
    ),
    (
        draw(
            """
            .  /   /  *
            1 [1] [3] /
            0  0  [1] /
            0  0   1  .
            """,
            "1-3-1 round a corner",
            "Suppose the corner is safe. Each 1 lets the 3 have one striped mine, which makes "
            "only two. So the corner is a mine.",
        ),
    ),
    drill=drawn_drill(
        Technique.CHAIN,
        """
        0 0 0 [1] /a a
        1 1 1 [2] /b a
        a b 1  /a /b b
        1 1 1 [1]  o b
        """,
        "The upper 1 gives the 2 just one mine, so the 2's other is in the two striped cells "
        "below it. The lower 1 touches both of those, so it is satisfied.",
    ),
)

_MINE_COUNT = Lesson(
    Technique.MINE_COUNT,
    "The mine count",
    "The counter is one more number, and it touches every covered cell.",
    (
        "Near the end, add up what the numbers still need, taking only numbers that share no "
        "cell. If that is every mine left, all other cells are safe, even those that no number "
        "touches. Check your flags first: the counter believes them.",
    ),
    (
        draw(
            """
            0 0 1 F  F  o
            0 0 1 4  F  o
            0 0 1 3  F  /
            0 0 1 F [3] /
            """,
            "One mine left",
            "The 3 needs it in the striped cells, so there is none for the other two.",
            mines=6,
        ),
        draw(
            """
            0 0 1 F  F  ?
            0 0 1 4  F  ?
            0 0 1 3  F  /
            0 0 1 F [3] /
            """,
            "Two mines left",
            "The same numbers, but now one mine is spare, and must be in one of those two.",
            mines=7,
            trap=True,
        ),
    ),
    drill=drawn_drill(
        Technique.MINE_COUNT,
        """
        o  F  4  F 1 0
        o  F  F  2 1 0
        o /a [3] 1 1 1
        o /b  1  0 1 F
        """,
        "One mine is left, and the outlined 3 needs it in the striped cells.",
    ),
)

_GUESSING = Lesson(
    GUESSING,
    "How to guess",
    "Sometimes no cell is certain. Then open the one least likely to be a mine.",
    ("The figure on a covered cell is its chance of being a mine, in percent.",),
    diagrams=(
        draw(
            """
            [1] 33% 18% 18% 18%
            33% 33% 18% 18% 18%
            18% 18% 18% 18% 18%
            """,
            "Three mines left",
            "One is beside the 1: one in three. Two are in the other eleven cells, which is safer.",
            mines=3,
        ),
        draw(
            """
            0 0 1 F [2] 50%
            0 0 1 1 [2] 50%
            """,
            "A true 50/50",
            "No later move can tell these two apart. Guess now: waiting only costs time.",
            mines=2,
        ),
    ),
    points=(
        ("Look again first", "Check the whole field, and the counter, for a certain move."),
        (
            "Estimate the risk",
            "Beside a number, divide the mines it still needs by its covered cells. Away from "
            "the numbers, divide the spare mines by the cells there.",
        ),
        (
            "Break ties by what you learn",
            "Prefer a cell whose number would settle others, or a corner, which is the likeliest "
            "to open an area.",
        ),
    ),
    drill=drawn_guess(
        """
         2  67% 40% 20% 20%
        67% 67% 40% 20%  1
        40% 40% 40% 20% 20%
        """,
        mines=5,
    ),
)

BEYOND = Chapter("Beyond patterns", (_PAIR, _CHAIN, _MINE_COUNT, _GUESSING))
