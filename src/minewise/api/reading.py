"""Reads a file or a paste that a player brings."""

import re
from dataclasses import astuple

from msgspec import Struct

from minewise import formats
from minewise.api.request import Request, decode
from minewise.api.wire import SentPosition, SentReplay
from minewise.formats import evfs
from minewise.formats.pasted import UnclearError
from minewise.rules import InputError, Layout, Position, Replay


class SentGame(Struct, rename="camel"):
    """What the header of a game in a set claims."""

    width: int
    height: int
    mines: int
    won: bool
    time_ms: int


class SentReading(Struct, rename="camel"):
    """It has one of `position`, `layout` (a replay with no moves), `replay` and `games`."""

    format: str
    notes: list[str]
    meanings: list[tuple[str, str]]
    doubtful: list[str]
    """The symbols whose meaning the player must give."""
    needs_mines: bool
    position: SentPosition | None = None
    layout: SentReplay | None = None
    start: int | None = None
    replay: SentReplay | None = None
    games: list[SentGame] | None = None
    """Those to choose from, if the file has several and the request named none."""


def respond(request: Request) -> SentReading:
    """The body is the file itself. The parameters: `name`, `meanings` as JSON, and `game`."""
    data, name = request.body, request.parameters.get("name", "")
    game = request.parameters.get("game", "")
    if not re.fullmatch(r"[0-9]{0,9}", game):
        raise InputError(f"The game must be a whole number, not {game[:20]!r}.")
    if not game and (replays := formats.replay_set(data)) and len(replays.games) > 1:
        games = [SentGame(*astuple(summary)) for summary in replays.summaries()]
        return SentReading(evfs.NAME, list(replays.notes), [], [], False, games=games)
    meanings = request.parameters.get("meanings", "{}")
    given = decode(meanings, dict[str, str], "The symbols' meanings")
    doubtful, needs_mines = list[str](), False
    try:
        reading = formats.read(data, name, meanings=given, game=int(game or 1))
    except UnclearError as unclear:
        reading, doubtful, needs_mines = unclear.reading, list(unclear.doubts), unclear.needs_mines
    told = list(reading.meanings.items())
    sent = SentReading(reading.format, list(reading.notes), told, doubtful, needs_mines)
    match reading.value:
        case Position() as position:
            sent.position = SentPosition.of(position)
        case Layout() as layout:
            sent.layout = SentReplay.of(Replay(layout, ()))
            sent.start = None if reading.start is None else layout.size.index(reading.start)
        case replay:
            sent.replay = SentReplay.of(replay)
    return sent
