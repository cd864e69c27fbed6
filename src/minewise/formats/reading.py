"""What a file or a paste turned out to hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from minewise.rules import Cell, InputError, Layout, Position, Replay


@dataclass(frozen=True)
class Reading:
    format: str
    """The format's name, for people."""
    value: Position | Layout | Replay
    start: Cell | None = None
    """The cell at which a layout opens, if the file names one."""
    notes: tuple[str, ...] = ()
    """Sentences on how it was read, where that could have gone another way."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """For a paste, what each symbol was taken to mean."""

    def replay(self) -> Replay:
        """For a caller that can use nothing else."""
        if not isinstance(self.value, Replay):
            what = type(self.value).__name__.lower()
            raise InputError(f"A review needs a replay, but this is a {what}, with no moves.")
        return self.value
