"""When to collect garbage, so that moves seldom wait for it.

Python looks for garbage among young objects. But each move replaces the objects on which its socket
waits, so under a crowd every socket has young ones, and each look walks them all and frees nothing.
Here a collection waits until the heap has grown by more than the connections account for.
"""

import gc

_SPARE_OBJECTS = 10_000
# A player's socket and seat hold about 200, and each move adds one or two.
_OBJECTS_FOR_A_CONNECTION = 400


class Collector:
    """It takes over from Python's own schedule. Make it once the server has started."""

    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._was_busy = True

    def tick(self, connections: int) -> None:
        """Call this several times a second."""
        growth, *_ = gc.get_count()
        all_have_left = self._was_busy and not connections
        if all_have_left or growth > _SPARE_OBJECTS + connections * _OBJECTS_FOR_A_CONNECTION:
            gc.collect()
        self._was_busy = bool(connections)
