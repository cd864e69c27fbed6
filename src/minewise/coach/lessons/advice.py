"""Good habits and bad, the other ways to play, and where the game comes from."""

from minewise.coach.lessons.diagram import draw
from minewise.coach.lessons.lesson import Chapter, Lesson

_TIPS = Lesson(
    "tips",
    "Tips",
    "Be right first. Speed comes from seeing a pattern without having to work it out.",
    points=(
        (
            "Work from edges and corners",
            "Numbers there touch fewer covered cells, so they settle sooner. The same goes for "
            "the corners of an open area.",
        ),
        (
            "Chord for speed",
            "A flag and a chord are two moves. They pay off when they open three cells or more.",
        ),
        ("Watch the counter", "With few mines left, it can settle what no number can."),
        ("Flag only what is sure", "A minute later, you will trust a guessed flag like any other."),
    ),
)

_MISTAKES = Lesson(
    "mistakes",
    "Common mistakes",
    "Many losses that feel like bad luck are not. Review shows which of yours were.",
    diagrams=(
        draw(
            """
            o  o  o .
            1 [1] 1 1
            F  1  0 0
            """,
            "A forgotten diagonal",
            "The 1 seems to need a mine above it. It already has one, at its lower left.",
            trap=True,
        ),
        draw(
            """
            .  *   .   o  .
            1 [1] [2] [1] 1
            0  0   1   F  1
            """,
            "A pattern in the wrong place",
            "It reads 1-2-1, but minus the flag it is 1-1-0. The right 1 faces a safe cell.",
            trap=True,
        ),
    ),
    points=(
        (
            "Hasty guesses",
            "Stuck in one place is not stuck everywhere. Go round the whole border: another side "
            "often opens this one from behind.",
        ),
        ("Forgotten diagonals", "Count all eight neighbours, every time."),
        (
            "A pattern in the wrong place",
            "Subtract the flags from the numbers, and check that their covered cells lie in one "
            "straight wall.",
        ),
        (
            "Rushing in a race",
            "A mine costs a life and three seconds. A second look costs less.",
        ),
    ),
)

ADVICE = Chapter("Playing well", (_TIPS, _MISTAKES))

_RACES = Lesson(
    "races",
    "Races",
    "Two players, each on their own copy of one field. The first to clear it wins.",
    points=(
        (
            "The start",
            "Race the computer, a friend or a stranger. You both begin at the same moment, with "
            "the same area open, on 10 by 14 cells with 22 mines.",
        ),
        (
            "Three lives",
            "A move that sets off a mine costs one, and for three seconds you can only flag. "
            "Lose all three and you lose the race.",
        ),
        (
            "Five minutes",
            "Then whoever has opened more safe cells wins, and equal counts draw. There is no "
            "pause and no hint.",
        ),
        ("If you drop out", "You have 60 seconds to come back to the same field."),
    ),
    link=("Race now", "/race"),
)

_DAILY = Lesson(
    "daily",
    "The Daily Challenge",
    "One Intermediate field a day, the same for everyone who starts on the same cell.",
    (
        "Try as often as you like. The day's first win earns 100 extra points and adds to your "
        "streak: the days in a row that you have won, by your own calendar. It is an ordinary "
        "field, so it may need a guess.",
    ),
    link=("Play today's", "/daily"),
)

_HISTORY = Lesson(
    "history",
    "A short history",
    "The game is older than the version that made it famous.",
    (
        "Home computer games of the 1980s had you cross a minefield, told only how many mines "
        "lay next to you. From those grew the puzzle of clearing the whole field.",
        "In the early 1990s it came bundled with PCs, and millions learned to use a mouse on it. "
        "Players have been comparing times, naming patterns and arguing about flags ever since.",
    ),
)

_QUESTIONS = Lesson(
    "questions",
    "Questions",
    "What players often ask.",
    points=(
        (
            "Can the first cell be a mine?",
            "No. Its neighbours are clear too, unless the mines would not fit anywhere else.",
        ),
        (
            "Can every field be solved without guessing?",
            "No: an ordinary field may force a guess. A no-guess field never does, if you begin "
            "at its marked cell.",
        ),
        (
            "Must I flag every mine?",
            "No. You win when the last safe cell opens. Some fast players never flag at all.",
        ),
        (
            "Why did my chord set off a mine?",
            "The number had the right count of flags, but one was on the wrong cell.",
        ),
        (
            "What is 3BV?",
            "The fewest reveals that clear a field with no chords. 3BV per second compares your "
            "speed on easy and hard fields more fairly than time does.",
        ),
        (
            "Does a hint know where the mines are?",
            "No. It sees what you see, and does not trust your flags. A game with a hint sets no "
            "best time.",
        ),
        (
            "Where is my progress kept?",
            "In this browser, with no account, and on the server only if you make a profile. "
            "Export a backup under Stats to move it. Nothing that you do in this guide changes it.",
        ),
    ),
)

BACKGROUND = Chapter("More", (_RACES, _DAILY, _HISTORY, _QUESTIONS))
