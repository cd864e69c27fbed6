"""A hint, in three stages: where to look, which idea applies, and the answer with its reason."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from minewise.coach.advice import chance_at, walk, with_right_flags_known
from minewise.coach.ideas import GUESSING
from minewise.coach.telling import NAMES, Telling, findings
from minewise.coach.words import percent
from minewise.rules import COVERED, Cell, InputError, Position
from minewise.solver import Deduction, Odds, Technique, best_move, is_coin_toss, solve
from minewise.solver.chains import distance
from minewise.solver.reasons import prove_safe

_IDEAS = {
    Technique.SATISFIED: "Once a number has all its mines, its other neighbours are safe.",
    Technique.ONE_ONE: "Two numbers each need one mine. Could it be the same one?",
    Technique.ONE_TWO: "One number needs two mines, but can share only one with its neighbour.",
    Technique.ONE_TWO_ONE: "Three numbers along a wall need 1, 2 and 1. That fits only one way.",
    Technique.ONE_TWO_TWO_ONE: "Four numbers along a wall need 1, 2, 2 and 1. Only one way fits.",
    Technique.PAIR: "How many mines can the cells that both numbers touch hold?",
    Technique.CHAIN: "Imagine a mine beside these numbers, and see whether they can all be met.",
    Technique.MINE_COUNT: "Compare the mines that are left with those that the numbers need.",
}


@dataclass(frozen=True)
class Hint:
    where: Telling
    idea: Telling
    answer: list[Telling]
    """The steps that find the mines needed, then the one that ends in a cell to open."""
    lesson: str


def hint(position: Position, near: Cell | None = None) -> Hint:
    """A wrong flag, else the simplest way to a safe cell close to `near`, else the best guess."""
    odds = solve(position)
    if not odds.safe:
        return _guess(position, odds)
    wrong = frozenset(filter(position.is_flagged, odds.safe))
    known = with_right_flags_known(position, odds)
    step = prove_safe(known, wrong or odds.safe, near)
    if step.technique == Technique.CHAIN:
        # A chain can be followed link by link for one cell, but not for several at once.
        one = min(step.safe, key=lambda cell: (distance(cell, near or cell), cell))
        step = replace(step, safe=frozenset([one]))
    answer = walk(known, step)
    idea = _IDEAS[step.technique]
    if len(answer) > 1 and step.technique != Technique.MINE_COUNT:
        idea = f"First find the mines that are certain here. {idea}"
    elif step.technique == Technique.MINE_COUNT and not step.clues:
        idea = "Count the mines that are certain. How many does that leave for the other cells?"
    if wrong:
        answer[-1] = _about_flags(answer[-1], wrong)
    return Hint(
        _where(position, step, bool(wrong)),
        Telling(NAMES[step.technique], idea, marks={"clue": frozenset(step.clues)}),
        answer,
        step.technique,
    )


def _where(position: Position, step: Deduction, wrong_flag: bool) -> Telling:
    if step.technique == Technique.MINE_COUNT:
        cells = map(position.size.cell, range(position.size.area))
        area = frozenset(cell for cell in cells if position.number(cell) is None)
    else:
        area = _around(position, step.clues)
    if wrong_flag:
        return Telling("A wrong flag", "A flag in the shaded area is wrong.", marks={"area": area})
    return Telling(
        "Where to look", "There is a safe cell in the shaded area.", marks={"area": area}
    )


def _around(position: Position, cells: Iterable[Cell]) -> frozenset[Cell]:
    return frozenset(near for cell in cells for near in (cell, *position.neighbours(cell)))


def _about_flags(last: Telling, wrong: frozenset[Cell]) -> Telling:
    ringed = last.marks["safe"] & wrong
    lift = "cell is safe: lift its flag" if len(ringed) == 1 else "cells are safe: lift their flags"
    marks = last.marks | {"safe": ringed}
    verdict = f"The ringed {lift}."
    if marks["mine"]:
        verdict = f"{findings(marks['mine'], frozenset())} {verdict}"
    return replace(last, verdict=verdict, marks=marks)


def _guess(position: Position, odds: Odds) -> Hint:
    best = best_move(position)
    if best is None:
        raise InputError("Every safe cell is open already, so there is nothing to hint at.")
    covered = [
        position.size.cell(at) for at, state in enumerate(position.cells) if state >= COVERED
    ]
    unsure = [cell for cell in covered if cell not in odds.mines and not position.is_exploded(cell)]
    risk = percent(chance_at(odds, best))
    lowest = percent(min(chance_at(odds, cell) for cell in unsure))
    if odds.estimated:
        where = "This position is too tangled to work out fully, and no safe cell was found."
        idea, reason = "Look for a low risk.", "By a rough estimate, no cell has a lower risk."
        risk = f"about {risk}"
    else:
        where = "No cell is certain to be safe, so you have to guess."
        idea = "A good guess has a low risk, and opens a number that tells you something new."
        reason = "No other cell has a lower risk."
        if is_coin_toss(position, best):
            idea = "No later move can settle this 50/50, so waiting gains nothing."
            reason = "The mines fit here in two ways, and nothing will ever tell them apart."
        elif risk != lowest:
            reason = f"Another cell's risk is only {lowest}, but this one should tell you more."
    if any(map(position.is_flagged, unsure)):
        idea += " Not all of your flags are certain."
    lift = " Lift its flag first." if position.is_flagged(best) else ""
    verdict = f"The marked cell is the best guess: its chance of a mine is {risk}.{lift}"
    area = {"area": _around(position, [best])}
    return Hint(
        Telling("A guess is needed", f"{where} Try the shaded area.", marks=area),
        Telling("How to guess", idea, marks=area),
        [Telling("The best guess", reason, verdict, {"guess": frozenset([best])})],
        GUESSING,
    )
