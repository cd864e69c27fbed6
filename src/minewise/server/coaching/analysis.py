"""The analyser: reading what a player brings, judging a position, and writing files."""

import re
from dataclasses import astuple
from functools import partial
from typing import Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.routing import Route

from minewise import formats
from minewise.coach.analysis import analyse
from minewise.coach.crops import analyse_crop
from minewise.formats import evfs
from minewise.formats.pasted import UnclearError
from minewise.rules import InputError, Layout, Position, Replay
from minewise.server.coaching.asking import ask, question_route
from minewise.server.coaching.odds import SentOdds, written_odds
from minewise.server.coaching.wire import SentExplanation, SentPosition, SentReplay
from minewise.server.routes.json_route import api_route
from minewise.server.services import Services
from minewise.solver import NoLayoutError
from minewise.solver.crop import Crop, Side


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


class AnalysisQuestion(SentPosition):
    cut: frozenset[Side] | None = None
    """For a crop, the sides beyond which the field goes on. Its `mines` are then ignored."""


class SentAnalysis(Struct):
    possible: bool
    headline: str
    summary: str
    marks: dict[str, list[int]]
    """What to draw if there is no step. For a crop, all that is certain."""
    steps: list[SentExplanation]
    lesson: str | None
    odds: SentOdds


class Export(Struct):
    extension: Literal["mbf", "evf"]
    replay: SentReplay


def answer_reading(data: bytes, name: str, meanings: str, game: str = "") -> bytes:
    if not re.fullmatch(r"[0-9]{0,9}", game):
        raise InputError(f"The game must be a whole number, not {game[:20]!r}.")
    if not game and (replays := formats.replay_set(data)) and len(replays.games) > 1:
        games = [SentGame(*astuple(summary)) for summary in replays.summaries()]
        choice = SentReading(evfs.NAME, list(replays.notes), [], [], False, games=games)
        return msgspec.json.encode(choice)
    try:
        given = msgspec.json.decode(meanings, type=dict[str, str])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The symbols' meanings cannot be read: {error}.") from error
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
    return msgspec.json.encode(sent)


def answer_analysis(sent: AnalysisQuestion) -> SentAnalysis:
    position = (sent if sent.cut is None else msgspec.structs.replace(sent, mines=0)).read()
    try:
        if sent.cut is None:
            return _whole_analysis(position)
        return _crop_analysis(Crop(position.size, position.cells, sent.cut))
    except NoLayoutError as error:
        marks = {"clue": sorted(map(position.size.index, error.clues))}
        headline = "This position is impossible."
        return SentAnalysis(False, headline, str(error), marks, [], None, SentOdds([], ""))


def _whole_analysis(position: Position) -> SentAnalysis:
    found, size = analyse(position), position.size
    odds = written_odds(position, found.odds)
    for cell in map(size.index, found.odds.estimated):
        odds.cells[cell] = odds.cells[cell] and f"~{odds.cells[cell].lstrip('<>')}"
    steps = [SentExplanation.of(step, size) for step in found.steps]
    return SentAnalysis(True, found.headline, found.summary, {}, steps, found.lesson, odds)


def _crop_analysis(crop: Crop) -> SentAnalysis:
    found, size = analyse_crop(crop), crop.size
    certain = {"safe": found.certain.safe, "mine": found.certain.mines}
    marks = {mark: sorted(map(size.index, cells)) for mark, cells in certain.items()}
    steps = [SentExplanation.of(step, size) for step in found.steps]
    no_odds = SentOdds([], "")
    return SentAnalysis(True, found.headline, found.summary, marks, steps, found.lesson, no_odds)


def answer_export(export: Export) -> bytes:
    """The file, which travels in base 64."""
    return formats.write(export.replay.read(), export.extension)


def routes(services: Services) -> list[Route]:
    async def read(request: Request) -> msgspec.Raw:
        """The body is the file itself."""
        name, meanings = request.query_params.get("name", ""), request.query_params.get("meanings")
        game = request.query_params.get("game", "")
        work = partial(answer_reading, name=name, meanings=meanings or "{}", game=game)
        return await ask(request, services, work)

    return [
        api_route("POST", "/api/read", read, services.limits),
        question_route("/api/analysis", AnalysisQuestion, answer_analysis, services),
        question_route("/api/export", Export, answer_export, services),
    ]
