"""What a review says. It never says "you", since the game may be someone else's."""

from typing import NamedTuple

from minewise.coach.ideas import CHORDS, GUESSING
from minewise.coach.messages.plural import Plural
from minewise.solver import Technique


class Heading(NamedTuple):
    label: str
    title: str


PLANTED = Heading("Flag", "A flag was planted.")
LIFTED = Heading("Flag", "A flag was lifted.")
WASTED = Heading("Wasted click", "Nothing changed.")
OPENING = Heading("Opening", "The first cell.")
OPENING_MINE = Heading("Unlucky opening", "The first cell was a mine.")
SAFE = Heading("Safe", "Provably safe.")
BLUNDER = Heading("Blunder", "It was certain to be a mine.")
BLUNDER_CHORD = Heading("Blunder", "The chord had to hit a mine.")
NEEDLESS = Heading("Needless guess that was lucky", "There was a safe cell.")
NEEDLESS_MINE = Heading("Needless guess that hit a mine", NEEDLESS.title)
POOR = Heading("Poor guess that was lucky", "There was a better guess.")
POOR_MINE = Heading("Poor guess that hit a mine", POOR.title)
COIN_TOSS = Heading("Forced 50/50", "It was a true 50/50.")
BEST_GUESS = Heading("Forced guess, and the best one", "It was the best guess.")
FAIR_GUESS = Heading("Forced guess, and a fair one", "It was a fair guess.")
FORCED = Heading("Forced guess", "A guess was needed.")
UNLUCKY_LABEL = "Unlucky forced guess"
NOT_JUDGED = Heading("Not judged", "This position was too much work to count.")
NOT_JUDGED_MINE = Heading("Hit a mine, but not judged", NOT_JUDGED.title)
FLAWLESS_TITLE = "No guess and no mistake."

FLAGS_PROVE_NOTHING = "Flags are not judged, and prove nothing."
COST_ONLY_TIME = "It cost only time and efficiency."
NOTHING_KNOWN = "Nothing could be known yet."
NOTHING_KNOWN_MINE = "Bad luck: nothing could be known yet, so no move was better."
BY_SINGLE_NUMBERS = "Taking the numbers one at a time was enough to show it."
BY_MORE = "Taking the numbers one at a time was not enough to show it."
NO_CELL_OPENED = "No cell was opened."
ONLY_FIRST_CELL = "Nothing but the first cell was opened."
ALL_SAFE = "Every move was provably safe, and this one took longest, at {seconds:.1f} s."
NEITHER = "It is called neither bad luck nor a mistake."
ABOUT_RISK = "The chance of a mine here was about {risk}."

# A comment on a risk is up to four sentences: the blame, the flags, the risk and the alternative.
BAD_LUCK = "Bad luck."
MISTAKE = "A mistake."
UNPUNISHED = "A mistake that went unpunished."

WRONG_FLAGS = Plural(
    "The chord trusted the wrong flag at {places}.",
    "The chord trusted the wrong flags at {places}.",
)
UNPROVEN_FLAG = "The chord trusted a flag that was not proven."

CELL_RISK = "The chance of a mine here was {risk}."
CHORD_RISK = "Its chance of hitting a mine was {risk}."
CELL_WAS_MINE = "This cell was provably a mine."
CHORD_OPENED_MINE = "It opened a cell that was provably a mine."
CHORD_HELD_MINE = "One of the cells that it opened had to be a mine."

SAFE_ELSEWHERE = "The cell at {place} was provably safe."
PROOF_USES = "The proof uses {technique}."
BETTER_GUESS = "The best guess, at {place}, had {risk}."
COIN_TOSS_ALONE = "The 50/50 at {place} could have been taken alone."
NEVER_SETTLED = "No later move could have settled it."
SOLVER_AGREES = "No cell was safe, and the solver would have chosen the same."
NEAR_THE_BEST = "No cell was safe, and the best guess had {risk}."
NONE_WAS_SAFE = "No cell was provably safe."
FORCED_NEVER_HITS = "In a fair game, a forced guess never hits a mine."
NEEDLESS_ALWAYS_HITS = "In a fair game, a needless guess always hits a mine."

ONE_IS_A_MINE_TITLE = "Flags that cannot all be right"
ONE_IS_A_MINE = Plural(
    "With no mine in the striped cells, the outlined number cannot be met.",
    "With no mine in the striped cells, the outlined numbers cannot all be met.",
)
ONE_IS_A_MINE_BY_COUNT = (
    "With no mine in the striped cells, no way of meeting the numbers comes to the field's "
    "total of {mines}."
)
ONE_IS_A_MINE_VERDICT = "At least one striped cell is a mine."

TECHNIQUES = {
    Technique.ALL_MINES: "a number with no spare cells",
    Technique.SATISFIED: "a satisfied number",
    Technique.ONE_ONE: "the 1-1 pattern",
    Technique.ONE_TWO: "the 1-2 pattern",
    Technique.ONE_TWO_ONE: "the 1-2-1 pattern",
    Technique.ONE_TWO_TWO_ONE: "the 1-2-2-1 pattern",
    Technique.PAIR: "a comparison of two numbers",
    Technique.CHAIN: "a chain of numbers",
    Technique.MINE_COUNT: "the count of mines left",
}
"""As named in PROOF_USES."""

LESSONS: dict[str, str] = {
    Technique.ALL_MINES: "numbers with no spare cells",
    Technique.SATISFIED: "satisfied numbers",
    Technique.ONE_ONE: "the 1-1 pattern",
    Technique.ONE_TWO: "the 1-2 pattern",
    Technique.ONE_TWO_ONE: "the 1-2-1 pattern",
    Technique.ONE_TWO_TWO_ONE: "the 1-2-2-1 pattern",
    Technique.PAIR: "comparing two numbers",
    Technique.CHAIN: "chains of numbers",
    Technique.MINE_COUNT: "counting the mines left",
    GUESSING: "choosing a guess",
    CHORDS: "chording on sure flags",
}
"""Each lesson's subject, by its place in the guide: `/learn#1-1`."""
