"""The errors that bad input raises."""

import reprlib


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show to a player."""


def wrong_type(argument: str, expected: str, given: object) -> TypeError:
    """The error for a programmer who passed the wrong kind of thing."""
    kind = type(given).__name__
    is_plain = isinstance(given, str | bytes | int | float | tuple | list)
    found = f"{kind} {reprlib.repr(given)}" if is_plain else "None" if given is None else kind
    return TypeError(f"{argument} must be {expected}, not {found}.")
