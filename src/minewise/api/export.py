"""Writes a game as a file that other programs read."""

from typing import Literal

from msgspec import Struct

from minewise import formats
from minewise.api.request import Request
from minewise.api.wire import SentReplay


class Export(Struct):
    extension: Literal["mbf", "evf"]
    replay: SentReplay


def answer_export(export: Export) -> bytes:
    """The file, which travels in base 64."""
    return formats.write(export.replay.read(), export.extension)


def respond(request: Request) -> object:
    return answer_export(request.json(Export))
