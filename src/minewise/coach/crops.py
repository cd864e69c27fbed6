"""What the coach says of a part of a field: only what is certain, with no odds and no guess."""

from dataclasses import dataclass, replace

from minewise.coach.explanation import Explanation
from minewise.coach.messages import analysis as say
from minewise.coach.proof import explain_proof
from minewise.coach.words import sentences, with_count
from minewise.solver.crop import Certain, Crop, certain_in, prove_in


@dataclass(frozen=True)
class CropAnalysis:
    certain: Certain
    headline: str
    summary: str
    steps: list[Explanation]
    """The way to a wrong flag, a safe cell or an unflagged mine, if there is one to tell."""
    lesson: str | None


def analyse_crop(crop: Crop) -> CropAnalysis:
    """Raises NoLayoutError if the numbers cannot all be right."""
    certain = certain_in(crop)
    wrong = frozenset(filter(crop.is_flagged, certain.safe))
    unflagged = frozenset(filter(crop.is_covered, certain.mines))
    counts = {say.WRONG_FLAGS: wrong, say.SAFE_CELLS: certain.safe, say.UNFLAGGED_MINES: unflagged}
    said = [with_count(message, len(cells)) for message, cells in counts.items() if cells]
    if not certain.safe:
        said.insert(0, say.CROP_NONE_SAFE if certain.complete else say.NONE_FOUND)
    if not certain.complete:
        said.append(say.CROP_INCOMPLETE)
    headline, summary = said[0], sentences(*said[1:], say.CROP_HAS_NO_ODDS)
    known = crop.with_known(certain.mines - unflagged)
    wanted = wrong or certain.safe or unflagged
    if not (proof := wanted and prove_in(known, wanted, mined=not certain.safe)):
        return CropAnalysis(certain, headline, summary, [], None)
    steps = [_within(crop, step) for step in explain_proof(known, proof)]
    return CropAnalysis(certain, headline, summary, steps, proof.technique)


def _within(crop: Crop, step: Explanation) -> Explanation:
    """Cells beyond a cut cannot be drawn, so the words say that the step takes them in."""
    marks = {mark: frozenset(filter(crop.shows, cells)) for mark, cells in step.marks.items()}
    if any(marks[mark] != step.marks[mark] for mark in ("shared", "mine", "safe")):
        text = sentences(step.text, say.MARKED_BEYOND)
    elif not all(crop.shows(near) for clue in marks["clue"] for near in crop.neighbours(clue)):
        text = sentences(step.text, say.COVERED_BEYOND)
    else:
        text = step.text
    verdict = step.verdict if marks["safe"] or marks["mine"] else _found_beyond(step)
    return replace(step, text=text, verdict=verdict, marks=marks)


def _found_beyond(step: Explanation) -> str:
    if step.marks["safe"] and step.marks["mine"]:
        return say.SETTLED_BEYOND
    if step.marks["safe"]:
        return with_count(say.SAFE_BEYOND, len(step.marks["safe"]))
    return with_count(say.MINES_BEYOND, len(step.marks["mine"]))
