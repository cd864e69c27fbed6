"""The guide, as data for a page to draw. Making it asks nothing of the solver: tests check it."""

from minewise.coach.lessons.advice import ADVICE, BACKGROUND
from minewise.coach.lessons.basics import BASICS
from minewise.coach.lessons.deductions import BEYOND, DEDUCTIONS
from minewise.coach.lessons.games import START
from minewise.coach.lessons.lesson import Guide
from minewise.coach.lessons.patterns import PATTERNS

GUIDE = Guide(START, (BASICS, DEDUCTIONS, PATTERNS, BEYOND, ADVICE, BACKGROUND))

__all__ = ["GUIDE"]
