"""What the coach says of a part of a field: only what is certain, with no odds and no guess."""

from dataclasses import dataclass, replace

from minewise.coach.advice import explain_proof
from minewise.coach.explanation import Explanation
from minewise.coach.words import capitalised, counted
from minewise.solver.crop import Certain, Crop, certain_in, prove_in

_ONLY_CERTAIN = "Odds and guesses need the whole field and its mine count."
_COVERED_BEYOND = "Cells just beyond a cut side count as covered"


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
    sentences = [
        f"{capitalised(counted(len(cells), noun))} {'is' if len(cells) == 1 else 'are'} {what}."
        for cells, noun, what in (
            (wrong, "flag", "wrong"),
            (certain.safe, "cell", "safe"),
            (unflagged, "unflagged mine", "certain"),
        )
        if cells
    ]
    if not certain.safe:
        found = "No cell here is certain to be safe."
        sentences.insert(0, found if certain.complete else "No safe cell was found.")
    if not certain.complete:
        sentences.append("The position is too tangled to work out fully: more may be certain.")
    headline, summary = sentences[0], " ".join([*sentences[1:], _ONLY_CERTAIN])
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
        text = f"{step.text} ({_COVERED_BEYOND}, and marks on them are out of sight.)"
    elif not all(crop.shows(near) for clue in marks["clue"] for near in crop.neighbours(clue)):
        text = f"{step.text} ({_COVERED_BEYOND}.)"
    else:
        text = step.text
    verdict = step.verdict if marks["safe"] or marks["mine"] else _found_beyond(step)
    return replace(step, text=text, verdict=verdict, marks=marks)


def _found_beyond(step: Explanation) -> str:
    if step.marks["safe"] and step.marks["mine"]:
        return "That settles cells beyond the cut."
    if safe := len(step.marks["safe"]):
        return f"So {counted(safe, 'cell')} beyond the cut {'is' if safe == 1 else 'are'} safe."
    mines = len(step.marks["mine"])
    return f"So {counted(mines, 'mine')} {'lies' if mines == 1 else 'lie'} beyond the cut."
