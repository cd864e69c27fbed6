"""A cache of engines for each thread: setting one up costs more than solving a position."""

import threading

from minewise.rules import Size
from minewise.solver.kernel.engine import Engine

_MOST_KEPT = 6


class _Cache(threading.local):
    def __init__(self) -> None:
        self.engines: dict[tuple[int, int], Engine] = {}


_cache = _Cache()


def engine_for(size: Size) -> Engine:
    """This thread's engine for the size. The next call may hand out the same one."""
    engines, key = _cache.engines, (size.width, size.height)
    if (engine := engines.get(key)) is None:
        if len(engines) == _MOST_KEPT:
            engines.clear()
        engine = engines[key] = Engine(*key)
    return engine
