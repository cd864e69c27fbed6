"""The rules and the controls."""

from minewise.coach.ideas import CHORDS, FLAGS
from minewise.coach.lessons.diagram import draw, drawn_drill
from minewise.coach.lessons.lesson import Chapter, Lesson

_AIM = Lesson(
    "aim",
    "The aim",
    "Open every cell that has no mine. Open one mine, and the game is lost.",
    (
        "Your first cell is always safe: the mines are laid after you choose it, and away from "
        "it. From then on, the numbers tell you where they are.",
    ),
    (
        draw(
            """
            0 0 1 F 1
            1 1 2 1 1
            1 F 1 0 0
            """,
            "Won",
            "Only mines are left covered. The game flags them for you.",
        ),
        draw(
            """
            0 0 1 ! .
            1 1 2 . .
            . @ . . .
            """,
            "Lost",
            "The red cell is the mine that was opened. The others are shown too.",
            trap=True,
        ),
    ),
)

_NUMBERS = Lesson(
    "numbers",
    "The numbers",
    "A number counts the mines in the cells that touch it, diagonals included.",
    (
        "An empty cell touches no mine, so its neighbours open by themselves. That is how one "
        "tap can clear a whole area.",
        "In this guide, the number to look at is outlined and the cells in question are striped. "
        "A dot marks a mine, and a ring a safe cell.",
    ),
    (
        draw(
            """
            . /  /  / .
            . / [2] / .
            . /  /  / .
            """,
            "In the middle",
            "Eight neighbours. Two of these are mines.",
        ),
        draw(
            """
            . .  .  . .
            . /  /  / .
            . / [2] / .
            """,
            "At an edge",
            "Five neighbours, so the same number says more.",
        ),
        draw(
            """
             .  . . . .
             /  / . . .
            [2] / . . .
            """,
            "In a corner",
            "Only three. A 3 here would settle them all.",
        ),
    ),
)

_FLAGS = Lesson(
    FLAGS,
    "Flags",
    "A flag is your own note that a cell is a mine. Nothing checks it.",
    (
        "A flagged cell cannot be opened until you lift the flag. You have one flag for each "
        "mine, and the counter shows how many are left, whether yours are right or not. You can "
        "win without planting any.",
    ),
    (
        draw(
            """
            0 0 [1]  1
            0 0 [1]  F
            0 0  1  oF
            """,
            "One too many",
            "The top 1 proves the upper flag. The 1 below it now has two, so the other is wrong.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        FLAGS,
        """
        0  0   0   0   0
        0 [1] [1]  2  [1]
        0  1   F  oF   *
        """,
        "The left 1 touches one covered cell, so that flag is right. It satisfies the middle 1, "
        "and leaves the right 1 just one cell.",
    ),
)

_CHORDS = Lesson(
    CHORDS,
    "Chords",
    "Tap a number that has all its flags, and its other neighbours open at once.",
    (
        "With too few flags or too many, nothing happens. But a chord only counts flags: it "
        "does not know whether they are right.",
    ),
    (
        draw(
            """
            o  o  o .
            F [1] 1 1
            1  1  0 0
            """,
            "Before",
            "The 1 has one flag beside it. Tap the 1.",
        ),
        draw(
            """
            1  1  1 .
            F [1] 1 1
            1  1  0 0
            """,
            "After",
            "Three cells opened in one move.",
        ),
        draw(
            """
            1  x  1 @
            ! [1] 1 1
            1  1  0 0
            """,
            "The danger",
            "With the flag on the wrong cell, the same chord opens the mine.",
            trap=True,
        ),
    ),
    drill=drawn_drill(
        CHORDS,
        """
        a o [1] 1 0 0
        a o  F  1 0 0
        b a  4  3 1 0
        b b  F  F 1 0
        """,
        "The outlined 1 has its flag, so a tap on it opens the rest.",
    ),
)

_CONTROLS = Lesson(
    "controls",
    "Controls",
    "There are three moves, and a finger, a mouse or the keys can make each.",
    (
        "The buttons under the field choose what a tap does, so you never need a long press. "
        "The middle mouse button, or both at once, chords too. On a keyboard, the arrows move, "
        "H asks for a hint, P pauses and N starts a new game.",
    ),
    table=(
        ("Move", "Touch", "Mouse", "Keys"),
        ("Reveal", "Tap", "Left click", "Enter or Space"),
        ("Flag", "Hold, or tap in Flag mode", "Right click", "F"),
        ("Chord", "Tap a number", "Click a number", "C"),
    ),
    link=("Change the keys or the hold time", "/settings"),
)

BASICS = Chapter("The basics", (_AIM, _NUMBERS, _FLAGS, _CHORDS, _CONTROLS))
