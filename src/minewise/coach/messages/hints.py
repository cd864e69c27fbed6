"""What a hint says around its steps, and what `minewise solve` says of the next move."""

from minewise.coach.messages.plural import Plural
from minewise.solver import Technique

WHERE_TITLE = "Where to look"
WHERE = "There is a safe cell in the shaded area."

WRONG_FLAG_TITLE = "A wrong flag"
WRONG_FLAG_NEAR = "A flag in the shaded area is wrong."
WRONG_FLAG_AT = "No mine is at {place}."
LIFT_FLAGS = Plural(
    "The ringed cell is safe: lift its flag.", "The ringed cells are safe: lift their flags."
)

IDEAS = {
    Technique.SATISFIED: "Once a number has all its mines, its other neighbours are safe.",
    Technique.ONE_ONE: "Two numbers each need one mine. Could it be the same one?",
    Technique.ONE_TWO: "One number needs two mines, but can share only one with its neighbour.",
    Technique.ONE_TWO_ONE: "Three numbers along a wall need 1, 2 and 1. That fits only one way.",
    Technique.ONE_TWO_TWO_ONE: "Four numbers along a wall need 1, 2, 2 and 1. Only one way fits.",
    Technique.PAIR: "How many mines can the cells that both numbers touch hold?",
    Technique.CHAIN: "Imagine a mine beside these numbers, and see whether they can all be met.",
    Technique.MINE_COUNT: "Compare the mines that are left with those that the numbers need.",
}
MINES_FIRST = "First find the mines that are certain here."
COUNT_ALONE = "Count the mines that are certain. How many does that leave for the other cells?"

GUESS_TITLE = "A guess is needed"
MUST_GUESS = "No cell is certain to be safe, so you have to guess. Try the shaded area."
TOO_TANGLED = (
    "This position is too tangled to work out fully, and no safe cell was found. "
    "Try the shaded area."
)
HOW_TITLE = "How to guess"
HOW = "A good guess has a low risk, and opens a number that tells you something new."
HOW_ESTIMATED = "Look for a low risk."
HOW_COIN_TOSS = "No later move can settle this 50/50, so waiting gains nothing."
HOW_IN_FAIR_GAME = "In a fair game, any cell will do now that is not provably a mine."
UNCERTAIN_FLAGS = "Not all of your flags are certain."

BEST_TITLE = "The best guess"
LOWEST = "No other cell has a lower risk."
LOWEST_ESTIMATED = "By a rough estimate, no cell has a lower risk."
NEARLY_LOWEST = "No other cell's risk is lower by as much as a point."
TELLS_MORE = "Another cell's risk is only {lowest}, but this one should tell you more."
COIN_TOSS = "The mines fit here in two ways, and nothing will ever tell them apart."
MARKED = "The marked cell is the best guess: its chance of a mine is {risk}."
MARKED_ESTIMATED = "The marked cell is the best guess: its chance of a mine is about {risk}."
NO_RISK_IN_FAIR_GAME = "A forced guess never hits a mine in a fair game."
MARKED_FAIR = "The marked cell will open. In an ordinary game its risk would be {risk}."
LIFT_FIRST = "Lift its flag first."

NO_SAFE_CELL_TITLE = "No cell is safe"
BEST_AT = "The best guess is {place}, where the chance of a mine is {risk}."
NONE_FOUND_TITLE = "No safe cell found"
BEST_AT_ESTIMATED = "The best guess is {place}, where the chance of a mine is about {risk}."

CLEARED_TITLE = "Cleared"
CLEARED = "Every safe cell is open."
NOTHING_TO_HINT = "Every safe cell is open already, so there is nothing to hint at."
