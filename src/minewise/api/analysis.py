"""What the analyser says of a position."""

import msgspec
from msgspec import Struct

from minewise.api.odds import SentOdds, written_odds
from minewise.api.request import Request
from minewise.api.wire import SentExplanation, SentPosition
from minewise.coach.analysis import analyse
from minewise.coach.crops import analyse_crop
from minewise.rules import Position
from minewise.solver import NoLayoutError
from minewise.solver.crop import Crop, Side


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


def respond(request: Request) -> SentAnalysis:
    sent = request.json(AnalysisQuestion)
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
