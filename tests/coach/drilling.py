"""What must be true of every drill, drawn or made."""

from dataclasses import replace
from itertools import combinations

from minewise import Layout, Technique, best_move, solve
from minewise.coach.drills.positions import cells_of
from minewise.rules import EXPLODED, FLAGGED
from minewise.solver.clues import Clues
from minewise.solver.patterns import comparisons
from minewise.solver.trial import Trials
from tests.solver import reference

PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1", "pair")


def check_drill(drill):
    position, odds = drill.position, solve(drill.position)
    flags = set(filter(position.is_flagged, cells_of(position)))
    covered = set(filter(position.is_covered, cells_of(position)))
    assert flags - odds.mines == (drill.asked if drill.idea == "flags" else set())
    assert len(flags) <= position.size.mines
    assert drill.asked
    assert all(step.text and step.verdict for step in drill.answer)
    if drill.idea == "guessing":
        return _check_guess(drill, odds, covered)

    assert (drill.safe, drill.mines - flags) == (odds.safe, odds.mines - flags)
    assert drill.asked <= odds.safe | odds.mines
    for cell in covered | (flags if drill.idea == "flags" else set()):
        _check_reason(drill, cell, odds)
    solve(drill.after)
    changed = {at for at in cells_of(position) if _state(position, at) != _state(drill.after, at)}
    assert changed == drill.asked
    return _check_need(drill)


def _state(position, cell):
    return position.cells[position.size.index(cell)]


def _check_guess(drill, odds, covered):
    risks = {(row, column): 100 * odds.probabilities[row][column] for row, column in covered}
    lowest = min(risks.values())
    assert not covered & (odds.safe | odds.mines)
    assert drill.odds == {cell: round(risk) for cell, risk in risks.items()}
    assert best_move(drill.position) in drill.asked
    assert covered - drill.asked
    for cell, risk in risks.items():
        assert risk <= lowest + 4 if cell in drill.asked else risk >= lowest + 9
        assert f"is {round(risk)}%" in drill.reasons[cell][0].verdict


def _check_reason(drill, cell, odds):
    """A certain cell's reason ends by marking it. Any other is shown both ways."""
    position, steps = drill.position, drill.reasons.get(cell, drill.answer)
    if cell in odds.safe | odds.mines:
        for step in steps:
            assert step.marks["safe"] <= odds.safe
            assert step.marks["mine"] <= odds.mines
        marks = steps[-1].marks
        beside_a_clue = any(cell in position.neighbours(clue) for clue in marks["clue"])
        assert cell in marks["safe"] | marks["mine"] or (
            position.is_flagged(cell) and beside_a_clue
        )
        return
    assert [cell in step.marks["supposed"] for step in steps] == [True, False]
    for step in steps:
        faces = Layout(position.size, step.marks["supposed"]).faces
        assert all(
            seen == face for seen, face in zip(position.cells, faces, strict=True) if seen < 9
        )


def _check_need(drill):
    """The idea settles what is asked, and nothing simpler settles any of it."""
    idea, asked = drill.idea, drill.asked
    if idea == "flags":
        assert {len(step.marks["clue"]) for step in drill.answer[:-1]} <= {1}
        return
    trusted = drill.position.cells.replace(bytes([FLAGGED]), bytes([EXPLODED]))
    position = replace(drill.position, cells=trusted)
    clues = Clues(position)
    outlined = sorted(drill.answer[-1].marks["clue"])
    for cell in asked:
        opposite = {"safe": [cell]} if cell in drill.mines else {"mines": [cell]}
        assert not reference.can_meet(
            position, outlined, **opposite, with_total=idea == "mine-count"
        )

    def settled_by(numbers):
        trials = Trials(position)
        return trials.settled(numbers, False, 0) | trials.settled(numbers, False, 1)

    if idea in ("all-mines", "satisfied", "chords"):
        assert len(outlined) == 1
        assert asked <= (drill.mines if idea == "all-mines" else drill.safe)
        return
    assert not any(settled_by([clue]) for clue in clues.live)
    if idea in PATTERNS:
        steps = comparisons(clues)
        assert {step.technique for step in steps} == {idea}
        assert asked == frozenset().union(*(step.safe | step.mines for step in steps))
    elif idea == Technique.CHAIN:
        assert not any(settled_by(pair) for pair in combinations(clues.live, 2))
    else:
        assert not settled_by(clues.live) & asked
