"""Small positions that each need one idea, with a reason ready for every wrong answer."""

from minewise.coach.drills.drill import Drill
from minewise.coach.drills.maker import make_drill

__all__ = ["Drill", "make_drill"]
