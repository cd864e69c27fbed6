"""What is said of one step of reasoning.

The words name the marks as they are drawn: clues are outlined, cells that hold a known number of
mines between them are striped, safe cells are ringed, and mines are dotted. A value that opens a
sentence has a capital in its name.
"""

from minewise.coach.messages.plural import Plural
from minewise.solver import Technique

TITLES = {
    Technique.ALL_MINES: "A number with no spare cells",
    Technique.SATISFIED: "A satisfied number",
    Technique.ONE_ONE: "The 1-1 pattern",
    Technique.ONE_TWO: "The 1-2 pattern",
    Technique.ONE_TWO_ONE: "The 1-2-1 pattern",
    Technique.ONE_TWO_TWO_ONE: "The 1-2-2-1 pattern",
    Technique.PAIR: "Comparing two numbers",
    Technique.CHAIN: "A chain of numbers",
    Technique.MINE_COUNT: "Counting the mines left",
}

CONCLUSIONS = {
    (0, 1): "The ringed cell is safe.",
    (0, 2): "The ringed cells are safe.",
    (1, 0): "The dotted cell is a mine.",
    (1, 1): "The dotted cell is a mine, and the ringed cell is safe.",
    (1, 2): "The dotted cell is a mine, and the ringed cells are safe.",
    (2, 0): "The dotted cells are mines.",
    (2, 1): "The dotted cells are mines, and the ringed cell is safe.",
    (2, 2): "The dotted cells are mines, and the ringed cells are safe.",
}
"""By how many mines and safe cells were found, with 2 for several."""

SHADED = "Shaded: {area}."
MARKED = {
    "clue": "Outlined: {places}.",
    "shared": "Striped: {places}.",
    "mine": "Dotted: {places}.",
    "safe": "Ringed: {places}.",
    "guess": "Marked: {places}.",
}

SUMMARY_TITLE = "What is certain so far"
SUMMARY = "{count} steps come first, all from the outlined numbers."

TOUCHES_ONLY = Plural(
    "The outlined {number} touches only one covered cell.",
    "The outlined {number} touches only {count} covered cells.",
)
NEEDS_THE_REST = Plural(
    "The outlined {number} needs one more, and has only one covered cell left.",
    "The outlined {number} needs {count} more, and has only {count} covered cells left.",
)
NEEDS_ALL_NOT_SAFE = Plural(
    "The outlined {number} lacks one mine, and has only one cell left that could hold it.",
    "The outlined {number} lacks {count} mines, and has only {count} cells left that could hold "
    "them.",
)

SATISFIED = {
    0: "The outlined cell is empty, so no mine touches it.",
    1: "The outlined 1 already touches its mine.",
    2: "The outlined 2 already touches both its mines.",
}
SATISFIED_BY_MANY = "The outlined {number} already touches all {count} of its mines."

REDUCED = "Minus known mines, {numbers} acts as {lacking}."

INNER_HAS = Plural(
    "{First} has its mine in the striped cells.",
    "{First} has its {count} mines in the striped cells.",
)
INNER_HAS_LAST = Plural(
    "{First} has its last mine in the striped cells.",
    "{First} has its last {count} mines in the striped cells.",
)
OUTER_HAS = Plural(
    "{Second} touches them too, so its mine is there as well.",
    "{Second} touches them too, so its {count} mines are there as well.",
)
OUTER_HAS_LAST = Plural(
    "{Second} touches them too, so its last mine is there as well.",
    "{Second} touches them too, so its last {count} mines are there as well.",
)
NEEDS_MINES = "{Second} needs {count} mines, but {first} allows only {few} in the striped cells."
NEEDS_MORE = "{Second} needs {count} more, but {first} allows only {few} in the striped cells."
REST_FILLS = Plural(
    "The rest must fill {second}'s other cell.",
    "The rest must fill {second}'s other cells.",
)
REST_FILLS_AND_SATISFIES = Plural(
    "The rest must fill {second}'s other cell, and {first} is satisfied.",
    "The rest must fill {second}'s other cells, and {first} is satisfied.",
)

ONE_TWO_ONE = "A mine facing the 2 would use up both 1s, and leave the 2 one short."
ONE_TWO_ONE_REDUCED = (
    "A mine facing the middle {number} would use up both ends, and leave the middle number one "
    "short."
)
ONE_TWO_TWO_ONE = (
    "Each middle number can share only one mine with the end beside it. "
    "So a mine faces each of them, which satisfies both ends."
)

SUPPOSE_MINE = "Suppose the ringed cell is a mine."
SUPPOSE_SAFE = "Suppose the dotted cell is safe."
# Each link holds the rest of the chain as its `consequence`, down to the number that fails.
THEN = "Then {consequence}."
LINK_SATISFIED = "{number} is satisfied, so {consequence}"
LINK_FILLED = Plural(
    "{number} needs its last cell, so {consequence}",
    "{number} needs all its other cells, so {consequence}",
)
TOO_MANY = "{number} gets too many mines"
TOO_FEW = "{number} gets too few mines"
ALWAYS_TOO_MANY = "any way to fill {others} gives {number} too many mines"
ALWAYS_TOO_FEW = "any way to fill {others} gives {number} too few mines"

FOLLOW_MINE = Plural(
    "Suppose a mine in the ringed cell, and follow the outlined {numbers}.",
    "Suppose a mine in a ringed cell, and follow the outlined {numbers}.",
)
FOLLOW_SAFE = Plural(
    "Suppose the dotted cell with no mine, and follow the outlined {numbers}.",
    "Suppose a dotted cell with no mine, and follow the outlined {numbers}.",
)
FOLLOW_MINE_FAR = Plural(
    "Suppose a mine in the ringed cell, and follow the outlined numbers.",
    "Suppose a mine in a ringed cell, and follow the outlined numbers.",
)
FOLLOW_SAFE_FAR = Plural(
    "Suppose the dotted cell with no mine, and follow the outlined numbers.",
    "Suppose a dotted cell with no mine, and follow the outlined numbers.",
)
ONE_COMES_OUT_WRONG = "However you fill the striped cells, one of those numbers comes out wrong."

NO_MINES = "The field has no mines."
ALL_FOUND = Plural(
    "The field has only one mine: none is left to find.",
    "The field has only {count} mines: none is left to find.",
)
AS_MANY_CELLS = Plural(
    "One mine is left to find, and only one cell to hold it.",
    "{Count} mines are left to find, and only {count} cells to hold them all.",
)
NUMBER_NEEDS_ALL = Plural(
    "Only one mine is left to find, and the outlined number needs it in the striped cells.",
    "Only {count} mines are left to find, and the outlined number needs them all in the striped "
    "cells.",
)
NUMBERS_NEED_ALL = Plural(
    "Only one mine is left to find, and the outlined numbers need it in the striped cells.",
    "Only {count} mines are left to find, and the outlined numbers need them all in the striped "
    "cells.",
)
MINES_LEFT = Plural("One mine is left to find.", "{Count} mines are left to find.")
WRONG_TOTAL_WITH_MINE = Plural(
    "With a mine in a ringed cell, no way of meeting the outlined number comes to exactly {left}.",
    "With a mine in a ringed cell, no way of meeting the outlined numbers comes to exactly {left}.",
)
WRONG_TOTAL_WITHOUT_MINE = Plural(
    "With a dotted cell left clear, no way of meeting the outlined number comes to exactly {left}.",
    "With a dotted cell left clear, no way of meeting the outlined numbers comes to exactly "
    "{left}.",
)
