"""A race as a fold over its log, and the computer player. No I/O: the caller brings the time."""

from minewise.race.admission import Refusal
from minewise.race.deal import deal
from minewise.race.log import Opponent, Role, Rules, Timing
from minewise.race.presence import Member
from minewise.race.race import Phase, Race
from minewise.race.view import View, view_of

__all__ = [
    "Member",
    "Opponent",
    "Phase",
    "Race",
    "Refusal",
    "Role",
    "Rules",
    "Timing",
    "View",
    "deal",
    "view_of",
]
