"""All that the coach has to say of a position that a player brings."""

from dataclasses import dataclass

from minewise.coach.explanation import Explanation
from minewise.coach.hints import hint
from minewise.coach.messages import analysis as say
from minewise.coach.words import sentences, with_count
from minewise.rules import COVERED, Position, cell_name
from minewise.solver import Odds, solve


@dataclass(frozen=True)
class Analysis:
    odds: Odds
    headline: str
    summary: str
    steps: list[Explanation]
    """The way to a wrong flag or a safe cell, or else the best guess. None in a cleared field."""
    lesson: str | None


def analyse(position: Position) -> Analysis:
    """Raises NoLayoutError if no layout fits the position."""
    odds = solve(position)
    if sum(state >= COVERED for state in position.cells) == position.size.mines:
        return Analysis(odds, say.CLEARED, say.ONLY_MINES_LEFT, [], None)
    advice = hint(position)
    if wrong := sum(map(position.is_flagged, odds.safe)):
        headline = with_count(say.WRONG_FLAGS, wrong)
        summary = [with_count(say.SAFE_CELLS, len(odds.safe))]
    elif odds.safe:
        headline, summary = with_count(say.SAFE_CELLS, len(odds.safe)), [say.NO_GUESS]
    else:
        headline = say.NONE_FOUND if odds.estimated else say.MUST_GUESS
        summary = [say.BEST_GUESS.format(place=cell_name(min(advice.answer[-1].marks["guess"])))]
    if unflagged := sum(map(position.is_covered, odds.mines)):
        summary.append(with_count(say.UNFLAGGED_MINES, unflagged))
    if odds.estimated:
        summary.append(say.ESTIMATED)
    return Analysis(odds, headline, sentences(*summary), advice.answer, advice.lesson)
