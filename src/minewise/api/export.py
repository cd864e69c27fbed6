"""Writes a game as a file that other programs read."""

from typing import Literal

from msgspec import Struct

from minewise import formats
from minewise.api.request import Request
from minewise.api.wire import SentReplay


class Export(Struct):
    extension: Literal["mbf", "evf"]
    replay: SentReplay


def respond(request: Request) -> bytes:
    """The file, which JSON holds in base 64."""
    export = request.json(Export)
    return formats.write(export.replay.read(), export.extension)
