"""Each move's verdict, beside one that is worked out from every layout that fits."""

import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from minewise.coach.review import review
from minewise.rules import MoveKind, Size
from minewise.solver import best_move, is_coin_toss, solve
from tests.coach.review.players import played, reaching
from tests.drawing import game_from
from tests.solver import reference

REVEAL, FLAG, CHORD = MoveKind


def solver_chances(position):
    odds = solve(position).probabilities
    return {cell: odds[cell[0]][cell[1]] for cell in reference.covered(position)}


def slow_judgement(turn, is_first, chances_in):
    """The verdict, the risk, and whether a mine would have been bad luck."""
    if not (turn.outcome.opened or turn.outcome.exploded):
        return None, None, True
    if is_first:
        return "opening", None, True
    position, cells = turn.before, [turn.move.cell]
    if turn.move.kind == CHORD:
        cells = list(filter(position.is_covered, position.neighbours(turn.move.cell)))
    chances = chances_in(position)
    risk = max(chances[cell] for cell in cells)
    riskiest = [cell for cell in cells if abs(chances[cell] - risk) < 1e-12]
    if risk == 0:
        return "safe", 0, True
    if risk == 1:
        return "blunder", 1, False
    if any(is_coin_toss(position, cell) for cell in riskiest):
        return "forced-guess", risk, True
    if 0 in chances.values():
        return "needless-guess", risk, False
    near = risk - min(chances.values()) <= Fraction(3, 100)
    return "forced-guess", risk, near or best_move(position) in riskiest


def compare(replay, chances_in):
    """Counts each kind of judgement that was compared."""
    seen, is_first = Counter(), True
    for turn, move in zip(replay.turns(), review(replay).moves, strict=True):
        verdict, risk, sound = slow_judgement(turn, is_first, chances_in)
        assert (move.verdict, move.judgement.sound) == (verdict, sound), turn.before.to_text()
        assert move.judgement.risk == (None if risk is None else pytest.approx(float(risk)))
        is_first &= verdict is None
        seen[verdict, sound, turn.move.kind] += 1
    return seen


def test_11_6_every_verdict_is_the_first_row_that_fits():
    seen = Counter()
    for seed in range(250):
        replay = played(Size(5, 3, 4), seed, slips=0.6, lives=1 + seed % 3)
        seen += compare(replay, reference.chances)
    rows = {("opening", True), ("safe", True), ("blunder", False), ("needless-guess", False)}
    rows |= {("forced-guess", True), ("forced-guess", False), (None, True)}
    assert {(verdict, sound) for verdict, sound, _ in seen} == rows
    assert {verdict for verdict, _, kind in seen if kind == CHORD} >= {"safe", "blunder", None}


@pytest.mark.parametrize("field", ["medium", "hard", "expert"])
def test_11_6_what_is_carried_from_move_to_move_agrees_with_solving_each_position(field):
    for seed in range(4):
        seen = compare(played(Size.parse(field), seed, 0.1, charmed=True), solver_chances)
        assert seen["safe", True, REVEAL]


def test_11_6_bad_luck_is_the_solvers_choice_a_50_50_or_within_3_points_of_the_lowest_risk():
    gaps = {True: set(), False: set()}
    for seed in range(40):
        replay = played(Size.parse("hard"), seed)
        verdicts = [move.verdict for move in review(replay).moves]
        if "forced-guess" not in verdicts:
            continue
        *earlier, guess = replay.moves[: verdicts.index("forced-guess") + 1]
        chances = solver_chances(list(replay.turns())[len(earlier)].before)
        lowest = min(chances.values())
        close = {chance: cell for cell, chance in chances.items() if 0.02 < chance - lowest < 0.04}
        for cell in (guess.cell, *close.values()):
            instead = replace(replay, moves=(*earlier, replace(guess, cell=cell)))
            *_, turn = instead.turns()
            judgement = review(instead).moves[-1].judgement
            assert judgement.sound == slow_judgement(turn, False, solver_chances)[2]
            if not judgement.coin_toss:
                gaps[judgement.sound].add(math.ceil(100 * (chances[cell] - lowest)))
    assert 3 in gaps[True]
    assert min(gaps[False]) == 4


def test_11_6_the_solvers_own_choice_is_bad_luck_even_far_above_the_lowest_risk():
    gaps = []
    for seed in range(60):
        replay = played(Size(7, 6, 11), seed)
        for turn, move in zip(replay.turns(), review(replay).moves, strict=True):
            assert not move.is_mistake
            if move.verdict == "forced-guess" and not move.judgement.coin_toss:
                gaps.append(move.judgement.risk - min(solver_chances(turn.before).values()))
    assert max(gaps) > 0.03


def test_11_6_a_lucky_guess_is_judged_as_the_unlucky_one_is():
    """Reviews elsewhere praise a guess for having worked."""
    field = """
        . . . . . .
        * . . * . .
        1 1 2 * * .
        0 0 1 . * .
    """
    other = """
        * . . . . .
        . * . . . *
        1 1 2 * . .
        0 0 1 . . *
    """
    unlucky = review(reaching(field, (REVEAL, (1, 0))))
    lucky = review(reaching(other, (REVEAL, (1, 0))))
    assert (lucky.result, unlucky.result) == ("unfinished", "loss")
    assert lucky.moves[-1].judgement == unlucky.moves[-1].judgement
    why = "the chance of a mine here was 23%, while the 1-1 pattern proved the ringed cell safe."
    assert lucky.summary == f"A mistake that went unpunished: {why}"
    assert unlucky.summary == f"A mistake: {why}"
    assert lucky.missed == unlucky.missed == {"1-1": 1}
    assert lucky.comments[-1].tone == "mistake"
    assert lucky.comments[-1].proof[-1].marks["safe"] == {(1, 2)}
    assert (lucky.avoidable, unlucky.avoidable) == (None, True)


def test_11_6_a_50_50_that_nothing_could_settle_is_bad_luck_even_beside_a_safe_cell():
    """Reviews elsewhere blame the player for it."""
    field = """
        * . * . . .
        1 3 * . . .
        0 1 1 3 * .
        0 0 0 2 * .
    """
    assert solve(game_from(field).position).safe
    found = review(reaching(field, (REVEAL, (0, 0))))
    assert found.moves[-1].verdict == "forced-guess"
    assert found.summary == (
        "Bad luck: the chance of a mine here was 50%, and no later move could have settled it."
    )
    assert (found.avoidable, found.missed) == (False, {})


@pytest.mark.parametrize(
    ("cell", "start", "risks", "missed"),
    [
        ((0, 0), "Bad luck", "15%, beside 15% for the best guess.", {}),
        ((0, 5), "A mistake", "50%, against 15% for the best guess, at row", {"guessing": 1}),
    ],
)
def test_11_6_a_guess_shows_its_risk_beside_the_best_ones(cell, start, risks, missed):
    field = """
        * . . . . *
        . . * * 3 1
        . . . * 2 0
        . . . . 1 0
    """
    found = review(reaching(field, (REVEAL, cell)))
    assert found.moves[-1].verdict == "forced-guess"
    assert found.summary.startswith(start)
    assert risks in found.summary
    assert found.comments[-1].marks == {"guess": {best_move(game_from(field).position)}}
    assert (found.missed, found.avoidable) == (missed, bool(missed))


def test_11_6_a_chord_is_judged_by_its_riskiest_cell_and_names_the_wrong_flag():
    field = """
        . . . . . .
        * x . * . .
        1 1 2 * * .
        0 0 1 . * .
    """
    found = review(reaching(field, (CHORD, (2, 1))))
    last = found.moves[-1]
    assert (last.verdict, last.judgement.cell) == ("needless-guess", (1, 0))
    assert (last.opened, last.wrong_flags) == (((1, 2),), ((1, 1),))
    assert "the chord trusted the wrong flag at row 2, column 2" in found.summary
    assert found.missed == {"chords": 1}


def test_11_6_a_right_flag_is_no_proof_so_a_chord_on_it_is_still_a_guess():
    field = """
        . . . . . .
        F . . * . .
        1 1 2 * * .
        0 0 1 . * .
    """
    found = review(reaching(field, (CHORD, (2, 0))))
    assert (found.moves[-1].verdict, found.moves[-1].wrong_flags) == ("needless-guess", ())
    assert "a flag that was not proven" in found.summary


def test_11_6_a_first_cell_that_is_a_mine_is_bad_luck():
    found = review(reaching("* . .", (REVEAL, (0, 0))))
    assert (found.moves[0].verdict, found.avoidable) == ("opening", False)
    assert found.summary.startswith("Bad luck")
