"""What the client reads of the bots' protocol. Other keys and types are for later releases."""

from typing import Annotated

import msgspec
from msgspec import Meta

from minewise.rules import InputError, Position, Size

_STATES = bytes.maketrans(b"012345678HFX", bytes(range(12)))


class Seated(msgspec.Struct):
    name: str
    kind: str


class Turn(msgspec.Struct):
    turn: int
    round: int
    width: int
    height: int
    mines: int
    rows: list[Annotated[str, Meta(pattern="^[0-8HFX]+$")]]

    @property
    def position(self) -> Position:
        cells = "".join(self.rows).encode().translate(_STATES)
        return Position(Size(self.width, self.height, self.mines), cells)


class Result(msgspec.Struct):
    round: int
    outcome: str
    place: int | None
    players: int
    message: str


class Next(msgspec.Struct):
    code: str


class Ping(msgspec.Struct):
    pass


class Goodbye(msgspec.Struct):
    cause: str
    message: str
    retry: bool


class _Typed(msgspec.Struct):
    type: str


_KINDS = {kind.__name__.lower(): kind for kind in (Seated, Turn, Result, Next, Ping, Goodbye)}


def read(text: str | bytes) -> object:
    """None for a type that this release does not know."""
    try:
        kind = _KINDS.get(msgspec.json.decode(text, type=_Typed).type)
        return msgspec.json.decode(text, type=kind) if kind else None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The server's message cannot be read: {error}.") from None
