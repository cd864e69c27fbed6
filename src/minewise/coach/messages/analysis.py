"""What the analyser says of a whole position, or of a part of a field."""

from minewise.coach.messages.plural import Plural

CLEARED = "The field is cleared."
ONLY_MINES_LEFT = "Every cell that is left is a mine."

WRONG_FLAGS = Plural("One flag is wrong.", "{Count} flags are wrong.")
SAFE_CELLS = Plural("One cell is safe.", "{Count} cells are safe.")
UNFLAGGED_MINES = Plural("One unflagged mine is certain.", "{Count} unflagged mines are certain.")

NO_GUESS = "No guess is needed."
MUST_GUESS = "A guess is needed."
BEST_GUESS = "The best guess is {place}."
NONE_FOUND = "No safe cell was found."
ESTIMATED = "The position is too tangled to work out fully: ~ marks an estimate."

CROP_NONE_SAFE = "No cell here is certain to be safe."
CROP_INCOMPLETE = "The position is too tangled to work out fully: more may be certain."
CROP_HAS_NO_ODDS = "Odds and guesses need the whole field and its mine count."
COVERED_BEYOND = "(Cells just beyond a cut side count as covered.)"
MARKED_BEYOND = (
    "(Cells just beyond a cut side count as covered, and marks on them are out of sight.)"
)
SETTLED_BEYOND = "That settles cells beyond the cut."
SAFE_BEYOND = Plural(
    "So one cell beyond the cut is safe.", "So {count} cells beyond the cut are safe."
)
MINES_BEYOND = Plural("So one mine lies beyond the cut.", "So {count} mines lie beyond the cut.")
