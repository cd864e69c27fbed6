"""What is said of where the time and the games go."""

from minewise.coach.messages.plural import Plural

NAMES = {
    "all-mines": "Numbers with no spare cells",
    "satisfied": "Satisfied numbers",
    "1-1": "The 1-1 pattern",
    "1-2": "The 1-2 pattern",
    "1-2-1": "The 1-2-1 pattern",
    "1-2-2-1": "The 1-2-2-1 pattern",
    "pair": "Comparing two numbers",
    "chain": "Chains of numbers",
    "mine-count": "Counting the mines left",
    "flags": "Wrong flags",
    "chords": "Chords on unsure flags",
    "guessing": "Choosing a guess",
    "unused-flags": "Flags that no chord used",
    "idle-clicks": "Clicks that did nothing",
    "worked-out": "Cells already worked out",
    "other": "Other moves",
}
"""Each topic as a heading, and the two uses of time that are no topic."""

SUBJECTS = {topic: name[0].lower() + name[1:] for topic, name in NAMES.items()}
"""The same, inside a sentence."""

CLICK_USES = {
    "useful": "Useful",
    "unused-flag": "Flags that no chord used",
    "empty-chord": "Chords that opened nothing",
    "on-open-cell": "Clicks on open cells",
    "on-flag": "Clicks on flags",
}

# The line on the result card. It has room for two lines on the narrowest phone.
MOST_TIME = "Most time lost: {seconds} on {subject}."
MOST_TIME_IN_PAUSES = Plural(
    "Most time lost: {seconds} in one long pause.",
    "Most time lost: {seconds} in {count} long pauses.",
)
EVEN_PACE = "An even pace: nothing cost much time."
FIRST_CELL_WON = "The first cell cleared the field."
FIRST_CELL_LOST = "Bad luck: the first cell was a mine."
COIN_TOSS = "Bad luck: it was a true 50/50."
SOUND_GUESS = "Bad luck: no cell was safe, and the guess was sound."
POOR_GUESS = "A mistake: that guess had {risk} risk, and the best had {best}."
POOR_GUESS_PLAIN = "A mistake: that guess had {risk} risk, and another had less."
NEEDLESS_GUESS = "A needless guess: {technique} showed a safe cell."
# The usual end of a first game, before any lesson has said what a satisfied number is.
NEEDLESS_GUESS_SATISFIED = "A needless guess: a number had all its mines, so a cell was safe."
NEEDLESS_GUESS_PLAIN = "A needless guess: another cell was provably safe."
BLUNDER = "A mistake: {technique} showed that mine."
BLUNDER_PLAIN = "A mistake: that move had to hit a mine."
WRONG_FLAG = "A mistake: the chord trusted a wrong flag."
# In a fair game a guess is lost only because another cell was safe, so the line says which.
SAFE_INSTEAD = "Needless guess: {place} was safe, by {technique}."
SAFE_INSTEAD_SATISFIED = "Needless guess: {place} was safe, as a number had all its mines."
SAFE_INSTEAD_PLAIN = "Needless guess: {place} was provably safe."
SAFE_INSTEAD_OF_CHORD = "The chord was a needless guess: {place} was provably safe."
PROVABLY_WRONG_FLAGS = "A mistake: the numbers showed that the chord's flags were not all right."
NOT_JUDGED = "That position was too much work to judge."

# A finding across games is its size, then how sure that is, then its trend.
COSTS_TIME = "Costs you {seconds} a game."
COSTS_CLICKS = "Costs you {seconds} and {clicks} clicks a game."
LOST_GAMES = Plural(
    "One mistake, which lost {losses} of {games} games.",
    "{mistakes:,} mistakes, which lost {losses:,} of {games:,} games.",
)
LOST_THE_ONLY_GAME = "It lost the game."
UNPUNISHED = Plural(
    "One mistake, which went unpunished.", "{mistakes:,} mistakes, which all went unpunished."
)
SURENESS = {
    "sure": "Sure, from {moves:,} moves.",
    "likely": "Likely, from {moves:,} moves.",
    "unsure": "Too few to tell a habit from a slip.",
}
TRENDS = {
    "better": "Better than in earlier weeks.",
    "worse": "Worse than in earlier weeks.",
    "steady": "No clear change from earlier weeks.",
}
WEEKS_IN_SECONDS = "Seconds lost a game"
WEEKS_IN_MISTAKES = "Mistakes a game"

TOO_FEW_MOVES = "Nothing stands out yet: these games hold too few moves to tell."
ONLY_SLIPS = "The mistakes below may be only slips."
NOTHING_STANDS_OUT = "Nothing stands out: no idea costs you clearly more than single numbers do."
