"""All that the coach has to say of a position that a player brings."""

from dataclasses import dataclass

from minewise.coach.explanation import Explanation
from minewise.coach.hints import hint
from minewise.coach.words import capitalised, counted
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
        return Analysis(
            odds, "The field is cleared.", "Every cell that is left is a mine.", [], None
        )
    advice = hint(position)
    sentences = []
    if wrong := sum(map(position.is_flagged, odds.safe)):
        headline = f"{_subject(wrong, 'flag')} wrong."
        sentences.append(f"{_subject(len(odds.safe), 'cell')} safe.")
    elif odds.safe:
        headline = f"{_subject(len(odds.safe), 'cell')} safe."
        sentences.append("No guess is needed.")
    else:
        headline = "No safe cell was found." if odds.estimated else "A guess is needed."
        sentences.append(f"The best guess is {cell_name(min(advice.answer[-1].marks['guess']))}.")
    if unflagged := sum(map(position.is_covered, odds.mines)):
        sentences.append(f"{_subject(unflagged, 'unflagged mine')} certain.")
    if odds.estimated:
        sentences.append("The position is too tangled to work out fully: ~ marks an estimate.")
    return Analysis(odds, headline, " ".join(sentences), advice.answer, advice.lesson)


def _subject(count: int, noun: str) -> str:
    return f"{capitalised(counted(count, noun))} {'is' if count == 1 else 'are'}"
