"""A drill's task, and its replies to a move on a cell that is not certain."""

from minewise.coach.messages.plural import Plural
from minewise.solver import Technique

FIND = {
    Technique.ALL_MINES: "Find a number with no spare cells.",
    Technique.SATISFIED: "Find a number that has all its mines.",
    Technique.ONE_ONE: "Find the 1-1.",
    Technique.ONE_TWO: "Find the 1-2.",
    Technique.ONE_TWO_ONE: "Find the 1-2-1.",
    Technique.ONE_TWO_TWO_ONE: "Find the 1-2-2-1.",
    Technique.PAIR: "Compare two numbers that share cells.",
    Technique.CHAIN: "Follow three or four numbers.",
    Technique.MINE_COUNT: "Count the mines left.",
}
THEN_PLAY = {
    (0, 1): "Then open one cell.",
    (0, 2): "Then open {safe} cells.",
    (1, 0): "Then flag one mine.",
    (1, 1): "Then flag one mine and open one cell.",
    (1, 2): "Then flag one mine and open {safe} cells.",
    (2, 0): "Then flag {mines} mines.",
    (2, 1): "Then flag {mines} mines and open one cell.",
    (2, 2): "Then flag {mines} mines and open {safe} cells.",
}
"""By how many mines and safe cells are asked for, with 2 for several."""
LIFT_THE_FLAG = "One of these flags is wrong. Lift it."
CHORD = Plural("Open one cell with one chord.", "Open {count} cells with one chord.")
GUESS = "No cell is certain. Open one with the lowest risk."
ONE_MOVE = "Open a safe cell, or flag a mine."
FLAGS_RIGHT = "The flags are right."
SUBTRACT_FLAGS = "The flags are right: subtract them."

# Each is one sentence, of which the second part is shown in bold.
FITS_WITH_MINE = ("These mines fit every number,", "and the outlined cell is one.")
FITS_WITHOUT_MINE = ("These mines fit just as well,", "and the outlined cell is safe.")

SHARE_OF_THE_REST = Plural(
    "With one mine left, a cell that no number touches gets its share of those that the numbers "
    "do not need.",
    "With {count} mines left, a cell that no number touches gets its share of those that the "
    "numbers do not need.",
)
NUMBER_NEEDS = Plural(
    "The outlined {number} needs one mine in {room} cells.",
    "The outlined {number} needs {count} mines in {room} cells.",
)
ALL_WEIGHED = "The figures weigh in every number, and the mines left."
YOUR_RISK = "Your cell's chance of a mine is {risk}%, and the lowest is {lowest}%."
LOWEST_RISK = "The lowest chance of a mine is {lowest}%."
