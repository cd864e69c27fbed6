"""Lends out engines, since setting one up costs more than solving a position."""

import threading

from minewise.rules import Size
from minewise.solver.kernel.engine import Engine

_MOST_KEPT = 6
# After this much work an engine's arrays have grown too large to keep.
_HEAVY_STEPS = 5_000_000


class _Shelf(threading.local):
    def __init__(self) -> None:
        self.engines: dict[tuple[int, int], Engine] = {}


_shelf = _Shelf()


def engine_for(size: Size) -> Engine:
    """This thread's engine for the size. The next call may hand out the same one."""
    engines, key = _shelf.engines, (size.width, size.height)
    if (engine := engines.get(key)) is None:
        if len(engines) == _MOST_KEPT:
            engines.clear()
        engine = engines[key] = Engine(*key)
    return engine


def let_go_if_heavy(engine: Engine) -> None:
    if engine.steps() > _HEAVY_STEPS:
        _shelf.engines.clear()
