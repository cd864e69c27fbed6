"""Finds the module that answers a question, and imports it on first use."""

from importlib import import_module
from typing import NamedTuple
from urllib.parse import parse_qsl

import msgspec

from minewise.api.request import Request
from minewise.rules import InputError

QUESTIONS = {
    "analysis": "minewise.api.analysis",
    "computer-race": "minewise.api.computer_race",
    "drill": "minewise.api.drills",
    "export": "minewise.api.export",
    "fair": "minewise.api.fair",
    "hint": "minewise.api.hints",
    "no-guess": "minewise.api.no_guess",
    "progress/file": "minewise.api.replay_files",
    "progress/games": "minewise.api.summaries",
    "progress/ranking": "minewise.api.ranking",
    "read": "minewise.api.reading",
    "review": "minewise.api.reviews",
    "review/insights": "minewise.api.insights",
    "review/line": "minewise.api.result_line",
    "review/odds": "minewise.api.odds",
    "training/card": "minewise.api.training.card",
    "training/game-cards": "minewise.api.training.game_cards",
    "training/puzzle": "minewise.api.training.puzzles",
    "training/sprint": "minewise.api.training.sprints",
    "training/sprint-result": "minewise.api.training.sprint_result",
    "training/standing": "minewise.api.training.standing",
}
"""Each question's name, and the module whose `respond(request)` answers it."""


class Reply(NamedTuple):
    refused: bool
    body: bytes
    """JSON: the answer, or `{"error": message}` for a refusal."""


def handle(name: str, body: bytes) -> bytes:
    """The answer to a question, as JSON. Its name may end in parameters: `read?name=game.avf`.

    An InputError is a refusal, with a message for the player. Any other error is a bug.
    """
    question, _, query = name.partition("?")
    if question not in QUESTIONS:
        raise InputError(f"There is no question named '{question}'.")
    request = Request(body, dict(parse_qsl(query)))
    return msgspec.json.encode(import_module(QUESTIONS[question]).respond(request))


def reply(name: str, body: bytes) -> Reply:
    """`handle` for a caller in another process or language: it raises only for a bug."""
    try:
        return Reply(refused=False, body=handle(name, body))
    except InputError as refusal:
        return Reply(refused=True, body=msgspec.json.encode({"error": str(refusal)}))
