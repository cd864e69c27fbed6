"""The ideas that the coach teaches. Each has a lesson in the guide under its name, and drills."""

from minewise.solver import Technique

FLAGS, CHORDS, GUESSING = "flags", "chords", "guessing"
IDEAS = (*Technique, FLAGS, CHORDS, GUESSING)
