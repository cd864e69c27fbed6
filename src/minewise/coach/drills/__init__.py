"""Small positions that each need one idea, with a reason ready for every wrong answer."""

from minewise.coach.drills.drill import CHORDS, FLAGS, GUESSING, IDEAS, Drill
from minewise.coach.drills.maker import make_drill

__all__ = ["CHORDS", "FLAGS", "GUESSING", "IDEAS", "Drill", "make_drill"]
