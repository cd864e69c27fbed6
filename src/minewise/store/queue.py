"""The queue for a random rival, in one server's memory. `redis/scripts.py` has its twin."""

from typing import NamedTuple


class Seeker(NamedTuple):
    player: str
    code: str
    """Of the race that they bring."""
    rating: int | None = None
    reach: int | None = None
    """The widest gap in rating that they take for now. None for any."""
    is_queued: bool = False
    """They ask again, and somebody may have taken their code meanwhile."""

    def gap_to(self, other: "Seeker") -> int:
        """One with no rating suits anybody, but only just."""
        if self.rating is None or other.rating is None:
            return self.reach or 0
        return abs(self.rating - other.rating)


class Queue:
    def __init__(self) -> None:
        self._waiting: dict[str, Seeker] = {}

    def pair(self, seeker: Seeker) -> str | None:
        """As `Store.pair`."""
        own = self._waiting.get(seeker.player)
        if seeker.is_queued and not (own and own.code == seeker.code):
            return seeker.code
        self._waiting.pop(seeker.player, None)
        nearest = min(self._waiting.values(), key=seeker.gap_to, default=None)
        if nearest and (seeker.reach is None or seeker.gap_to(nearest) <= seeker.reach):
            return self._waiting.pop(nearest.player).code
        self._waiting[seeker.player] = seeker
        return None if nearest else seeker.code
