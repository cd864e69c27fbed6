"""The summaries of the games in another program's replay file."""

import re
from hashlib import sha256

import msgspec
from msgspec import Struct

from minewise import formats
from minewise.api.request import Request
from minewise.api.wire import SentReplay
from minewise.formats.videos.toollib import one_child_for_all
from minewise.rules import STANDARD, InputError, MoveKind, Replay
from minewise.training.summary import Summary, summarise

_GAMES_AN_ANSWER = 20
_NAMED_SIZES = {size.numbers: name for name, size in STANDARD.items()}


class SentGame(Struct):
    """A game that is brought twice has one `id`."""

    id: str
    field: str
    flags: int
    summary: Summary


class SentFile(Struct):
    games: list[SentGame]
    errors: list[str]
    next: int | None
    """For a set of replays with more to come, the game to ask `from`."""


def respond(request: Request) -> SentFile:
    """The body is the file itself. The parameters: `name`, and for a set `from`."""
    data, first = request.body, request.parameters.get("from", "1")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", first):
        raise InputError(f"Games are counted from 1, not from {first[:20]!r}.")
    if not (replays := formats.replay_set(data)):
        return SentFile(
            [_sent(formats.read_replay(data, request.parameters.get("name", "")))], [], None
        )
    after, count = int(first) + _GAMES_AN_ANSWER, len(replays.games)
    sent = SentFile([], [], after) if after <= count else SentFile([], list(replays.notes), None)
    with one_child_for_all():
        for number in range(int(first), min(after, count + 1)):
            try:
                sent.games.append(_sent(replays.read(number).replay()))
            except InputError as error:
                sent.errors.append(str(error))
    return sent


def game_id(replay: Replay) -> str:
    """From the mines and the clicks. Not the times, which each format rounds in its own way."""
    game = SentReplay.of(replay)
    clicks = [(kind, cell) for _, kind, cell in game.moves]
    played = (replay.layout.size.numbers, game.mines, clicks)
    return sha256(msgspec.json.encode(played)).hexdigest()[:20]


def _sent(replay: Replay) -> SentGame:
    size = replay.layout.size
    return SentGame(
        game_id(replay),
        _NAMED_SIZES.get(size.numbers, str(size)),
        sum(move.kind == MoveKind.FLAG for move in replay.moves),
        summarise(replay),
    )
