"""Writing a value in the format that an extension names."""

from minewise.rules import InputError, Layout, Position, Replay


def write(value: Position | Layout | Replay, extension: str) -> bytes:
    if isinstance(value, Position) and extension.lower().lstrip(".") == "mine":
        return value.to_text().encode()
    raise InputError(f"Cannot write {extension!r}.")
