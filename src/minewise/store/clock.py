"""A time that keeps running forward when the system's clock is set back."""

from time import monotonic_ns


class SteadyClock:
    """In milliseconds: the latest time that it was told, plus what has passed since."""

    def __init__(self) -> None:
        self._offset_ns = -monotonic_ns()

    def advance_to(self, time_ms: int) -> None:
        """A time that the clock has already passed changes nothing."""
        self._offset_ns = max(self._offset_ns, time_ms * 1_000_000 - monotonic_ns())

    def now(self) -> int:
        return (monotonic_ns() + self._offset_ns) // 1_000_000
