"""The ideas that the coach teaches. Each has a lesson in the guide under its name, and drills."""

from minewise.solver import Technique

FLAGS, CHORDS, GUESSING = "flags", "chords", "guessing"
IDEAS = (*Technique, FLAGS, CHORDS, GUESSING)

NEAR_ENOUGH_POINTS = 3
"""In reviews and drills, a guess within so many points of the lowest risk is as good as any."""
