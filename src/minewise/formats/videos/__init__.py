"""AVF, RMV, EVF and MVF: the binary replays of other programs.

ms-toollib only unpacks the layout and the mouse events. We play them, so nothing that a file says
of its own result counts.
"""

from minewise.formats.layouts import layout_of
from minewise.formats.mouse import Event, Setup, replay_from
from minewise.formats.reading import Reading
from minewise.formats.videos.headers import KINDS, check_version, has_question_marks, kinds_like
from minewise.formats.videos.toollib import unpack
from minewise.rules import InputError

__all__ = ["KINDS", "kinds_like", "read"]

_OTHER_RULES = {2: "cheat mode"} | dict.fromkeys((11, 12, 13), "moves that repeat by themselves")
_MODES_THAT_MOVE_MINES = range(6, 11)
_MOVED = (
    "In this game's mode the program may move mines during play. "
    "The review takes the last layout, and the usual rules."
)


def read(data: bytes, kind: str) -> Reading:
    check_version(data, kind)
    video = unpack(data, kind)
    if not video.width:
        raise InputError(f"The {kind} replay is damaged: it holds no field.")
    if rules := _OTHER_RULES.get(video.mode):
        raise InputError(f"This game was played by other rules ({rules}).")
    layout = layout_of(video.width, video.height, video.mines)
    setup = Setup(video.cell_pixels, question_marks=has_question_marks(data, kind))
    replay = replay_from(layout, map(Event._make, video.events), setup, video.player)
    moved = kind == "EVF" and video.mode in _MODES_THAT_MOVE_MINES
    return Reading(f"{kind} replay", replay, notes=(_MOVED,) if moved else ())
