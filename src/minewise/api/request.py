"""What a page sent with its question."""

from typing import NamedTuple, TypeVar

import msgspec

from minewise.rules import InputError

Value = TypeVar("Value")


class Request(NamedTuple):
    body: bytes
    parameters: dict[str, str]

    def json(self, kind: type[Value]) -> Value:
        return decode(self.body, kind, "The request")


def decode(text: bytes | str, kind: type[Value], subject: str) -> Value:
    """JSON of this type, or a refusal that starts with the subject."""
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{subject} cannot be read: {error}.") from error
