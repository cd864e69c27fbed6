"""What must be true of every puzzle and card, by the slow reference and not the solver."""

from dataclasses import replace
from itertools import combinations

from minewise import Layout
from minewise.rules import EXPLODED, FLAGGED
from tests.rules.reference import block, cells
from tests.solver import reference

CLUES_NEEDED = {"all-mines": 1, "satisfied": 1, "chain": 3}


def settled_by(position, clues, with_total=False):
    """The safe cells and the mines that these numbers prove."""
    near = {cell for clue in clues for cell in block(position.size, clue)}
    unknown = [cell for cell in reference.covered(position) if with_total or cell in near]

    def never(**supposed):
        return not reference.can_meet(position, clues, with_total=with_total, **supposed)

    safe = {cell for cell in unknown if never(mines=[cell])}
    return safe, {cell for cell in unknown if never(safe=[cell])}


def live_numbers(position):
    unknown = set(reference.covered(position))
    return [clue for clue in reference.numbers(position) if block(position.size, clue) & unknown]


def certain(position):
    return settled_by(position, live_numbers(position), with_total=True)


def check_puzzle(drill):
    position = drill.position
    assert max(position.size.width, position.size.height) <= 9
    flags = set(filter(position.is_flagged, cells(position.size)))
    safe, mines = certain(position)
    assert flags <= mines
    assert (drill.safe, drill.mines) == (safe, mines - flags)
    assert drill.asked
    assert drill.one_move
    covered = set(reference.covered(position)) - flags
    assert drill.reasons.keys() == covered
    if drill.idea == "guessing":
        return _check_guess(drill)
    assert drill.asked == safe | mines - flags
    for cell, steps in drill.reasons.items():
        if cell in drill.asked:
            assert all(step.marks["safe"] <= safe and step.marks["mine"] <= mines for step in steps)
            assert cell in steps[-1].marks["safe"] | steps[-1].marks["mine"]
            continue
        assert [cell in step.marks["supposed"] for step in steps] == [True, False]
        for step in steps:
            faces = Layout(position.size, step.marks["supposed"]).faces
            assert all(
                seen in (face, 9, 10) for seen, face in zip(position.cells, faces, strict=True)
            )
    return _check_nothing_is_simpler(drill)


def _known(position):
    return replace(position, cells=position.cells.replace(bytes([FLAGGED]), bytes([EXPLODED])))


def _check_guess(drill):
    assert not drill.safe | drill.mines
    risks = reference.chances(_known(drill.position))
    lowest = min(risks.values())
    for cell, risk in risks.items():
        assert risk <= lowest + 0.04 if cell in drill.asked else risk >= lowest + 0.09


def _check_nothing_is_simpler(drill):
    known, idea = _known(drill.position), drill.idea
    numbers = live_numbers(known)
    if idea == "mine-count":
        assert settled_by(known, numbers) == (set(), set())
        return
    outlined = sorted(drill.answer[-1].marks["clue"])
    assert any(settled_by(known, outlined))
    fewest = CLUES_NEEDED.get(idea, 2)
    for count in range(1, fewest):
        assert not any(any(settled_by(known, few)) for few in combinations(numbers, count))
    if idea == "satisfied":
        assert not any(settled_by(known, [clue])[1] for clue in numbers)
    if idea.startswith("1-"):
        around = (block(known.size, clue) & reference.exploded(known) for clue in outlined)
        lacks = [
            known.number(clue) - len(near) for clue, near in zip(outlined, around, strict=True)
        ]
        assert idea in ("-".join(map(str, lacks)), "-".join(map(str, reversed(lacks))))
