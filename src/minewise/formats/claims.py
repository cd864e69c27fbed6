"""Compares what a replay file says of its game with the game that its clicks play out."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from minewise.formats.mouse import Event
from minewise.rules import Ending, Replay, Turn

# Programs round their times, and differ a little on when the clock starts.
_LEEWAY_MS = 100
_DAMAGED = "The file may be damaged."
_CUT = "The file may be cut or damaged."


@dataclass(frozen=True, slots=True)
class Claims:
    """Each is None where the file does not say."""

    mines: int | None = None
    bbbv: int | None = None
    bbbv_solved: int | None = None
    endings: frozenset[Ending] = frozenset(Ending)
    """Those that the file allows."""
    time_ms: int | None = None
    may_count_from_one: bool = False
    """Some programs start their clocks at one second."""


def remarks_on(replay: Replay, claims: Claims) -> Iterator[str]:
    """A sentence for each claim that the game does not bear out."""
    layout = replay.layout
    if claims.mines not in (None, layout.size.mines):
        yield f"The header's mine count is wrong: the board has {layout.size.mines}."
    if claims.bbbv not in (None, layout.bbbv):
        yield (
            f"The header gives a 3BV of {claims.bbbv}, but the mines make {layout.bbbv}. {_DAMAGED}"
        )
    last = next(iter(deque(replay.turns(), maxlen=1)), None)
    if remark := _on_ending(last, claims) or _on_time(last, claims):
        yield remark
    elif last and claims.bbbv_solved not in (None, solved := layout.bbbv_solved(last.after)):
        yield (
            f"The header says that {claims.bbbv_solved} of the 3BV was solved, "
            f"but the moves solve {solved}. {_DAMAGED}"
        )


def watching_order(events: Iterable[Event], remarks: list[str]) -> Iterator[Event]:
    """Passes the events on, and adds a remark if time runs backwards after the first click."""
    latest, is_in_order = None, True
    for event in events:
        if is_in_order and latest is not None and event.time_ms < latest - _LEEWAY_MS:
            is_in_order = False
            remarks.append(f"The clicks' times run backwards, so some are wrong. {_DAMAGED}")
        if latest is not None or event.kind == "lr":
            latest = event.time_ms
        yield event


def _on_ending(last: Turn | None, claims: Claims) -> str | None:
    ending = last.ending if last else Ending.UNFINISHED
    if ending in claims.endings:
        return None
    if ending == Ending.WIN:
        return f"The file says that the game was not won, but the moves win it. {_DAMAGED}"
    if ending == Ending.LOSS:
        return f"The file claims a win, but the moves hit a mine. {_DAMAGED}"
    if claims.endings == {Ending.WIN}:
        return f"The file claims a win, but the moves stop short of it. {_CUT}"
    return f"The file is of a finished game, but the moves stop short of its end. {_CUT}"


def _on_time(last: Turn | None, claims: Claims) -> str | None:
    if claims.time_ms is None:
        return None
    played = last.move.time_ms if last else 0
    starts = (0, 1000) if claims.may_count_from_one else (0,)
    if any(abs(claims.time_ms - start - played) <= _LEEWAY_MS for start in starts):
        return None
    times = (
        f"The file gives a time of {claims.time_ms / 1000:.3f} s, "
        f"but the moves take {played / 1000:.3f} s."
    )
    if (not last or last.ending == Ending.UNFINISHED) and claims.time_ms > played:
        return f"{times} The game was given up, or the file is damaged."
    return f"{times} {_DAMAGED}"
