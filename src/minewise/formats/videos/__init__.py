"""AVF, RMV, EVF and MVF: the binary replays of other programs.

ms-toollib only unpacks the layout and the mouse events. We play them, and remark on whatever
the file says of its game that they do not bear out.
"""

from minewise.formats.claims import Claims, remarks_on, watching_order
from minewise.formats.layouts import layout_of
from minewise.formats.mouse import Event, Setup, replay_from
from minewise.formats.reading import Reading
from minewise.formats.videos.headers import (
    KINDS,
    check_version,
    has_question_marks,
    kinds_like,
    solved_bbbv,
)
from minewise.formats.videos.toollib import Video, unpack
from minewise.rules import Ending, InputError

__all__ = ["KINDS", "kinds_like", "read"]

_OTHER_RULES = {2: "cheat mode"} | dict.fromkeys(range(11, 17), "moves that repeat by themselves")
_MODES_THAT_MOVE_MINES = range(6, 11)
_KNOWN_MODES = range(17)
_UNKNOWN_MODE = "This game's mode is unknown. The review takes the usual rules."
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
    if layout.size.mines != video.stated_mines:
        raise InputError(
            f"The {kind} replay is damaged: its header gives a mine count of "
            f"{video.stated_mines:,}, but its field has {layout.size.mines:,}."
        )
    notes = [_MOVED] * (kind == "EVF" and video.mode in _MODES_THAT_MOVE_MINES)
    notes += [_UNKNOWN_MODE] * (video.mode not in _KNOWN_MODES)
    events = watching_order(map(Event._make, video.events), notes)
    setup = Setup(video.cell_pixels, question_marks=has_question_marks(data, kind))
    replay = replay_from(layout, events, setup, video.player)
    notes += remarks_on(replay, _claims(video, data, kind))
    return Reading(f"{kind} replay", replay, notes=tuple(notes))


def _claims(video: Video, data: bytes, kind: str) -> Claims:
    if kind == "AVF":
        # It does not say how its game ended.
        endings = {Ending.WIN, Ending.LOSS}
    else:
        endings = {Ending.WIN} if video.stated_win else {Ending.LOSS, Ending.UNFINISHED}
    return Claims(
        bbbv=video.stated_bbbv,
        bbbv_solved=solved_bbbv(data, kind),
        endings=frozenset(endings),
        time_ms=video.stated_time_ms,
    )
