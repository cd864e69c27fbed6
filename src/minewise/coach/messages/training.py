"""What Today's training says of its plan, and of what changed."""

from minewise.coach.messages.plural import Plural

FLAGS_SUBJECT = "finding a wrong flag"

WHY_WEAKEST = "Your games have most to gain from it."
WHY_CARDS = "It comes up most often in your cards."
WHY_FIRST = "Every other idea builds on it."
WHY_RATING = "It suits your puzzle rating."

CARDS_RIGHT = Plural("You got {right} of 1 card right.", "You got {right} of {total} cards right.")
CARDS_LEARNT = Plural("One is now learnt, and retires.", "{total} are now learnt, and retire.")
CARDS_TOMORROW = Plural("One card comes back tomorrow.", "{total} cards come back tomorrow.")

TIME_IS_UP, NEW_BEST = "Time is up", "A new best"
SPRINT_MISSED = "You missed {missed}."
SPRINT_FIRST = "You solved {solved} in a minute on {subject}: your first score to beat."
SPRINT_BEST = "You solved {solved} in a minute on {subject}: a new best, up from {best}."
SPRINT_LEVEL = "You solved {solved} in a minute on {subject}, which equals your best."
SPRINT_BELOW = "You solved {solved} in a minute on {subject}. Your best is {best}."

PUZZLES_RIGHT = Plural(
    "You solved {right} of 1 puzzle at the first try.",
    "You solved {right} of {total} puzzles at the first try.",
)
RATING_FIRST = "Your rating is {new}."
RATING_ROSE = "Your rating rose from {old} to {new}."
RATING_FELL = "Your rating fell from {old} to {new}."
RATING_HELD = "Your rating stays at {new}."
RATING_UNSETTLED = "It settles after about 20 puzzles."
