"""Two refusals of a paste that callers treat in a way of their own."""

from collections.abc import Mapping, Sequence

from minewise.formats.reading import Reading
from minewise.rules import InputError


class NotAFieldError(InputError):
    """The text holds nothing like a field."""

    def __init__(
        self,
        message: str = "No field was found. "
        "A position has a line for each row and a symbol for each cell.",
    ) -> None:
        super().__init__(message)


class UnclearError(InputError):
    """A paste that only the player can settle.

    `reading` is the likeliest one; its mine count means nothing if it `needs_mines`.
    `doubts` has the meanings that are left for each symbol, the likeliest first.
    """

    def __init__(
        self, reading: Reading, doubts: Mapping[str, Sequence[str]], needs_mines: bool
    ) -> None:
        self.reading, self.doubts, self.needs_mines = reading, doubts, needs_mines
        choices = "; ".join(
            f"{'a blank' if symbol == ' ' else repr(symbol)} may mean {' or '.join(meanings)}"
            for symbol, meanings in doubts.items()
        )
        sentences = [
            f"This position can be read in more than one way: {choices}." if doubts else "",
            "The mine count is missing: give all the field's mines, flagged ones too."
            if needs_mines
            else "",
        ]
        super().__init__(" ".join(filter(None, sentences)))

    def __reduce__(self) -> tuple[object, ...]:
        return UnclearError, (self.reading, self.doubts, self.needs_mines)
