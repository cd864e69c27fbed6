"""Each move's verdict, beside one that is worked out from every layout that fits."""

import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain

import pytest

from minewise.coach.review import review
from minewise.rules import Layout, Move, MoveKind, Replay, Size, cell_name
from minewise.solver import best_move, is_coin_toss, solve
from minewise.solver.joint import chance_of_any_mine
from tests.coach.review.players import beginner, chording_on_hunches, played, reaching
from tests.drawing import game_from
from tests.solver import reference

REVEAL, FLAG, CHORD = MoveKind


def solver_chances(position):
    odds = solve(position).probabilities
    return {cell: odds[cell[0]][cell[1]] for cell in reference.covered(position)}


def by_brute_force(position, cells):
    """Each cell's chance, and the share of all layouts that have a mine in any of these."""
    layouts = reference.layouts(position)
    hit = sum(not mines.isdisjoint(cells) for mines in layouts)
    mined = Counter(chain.from_iterable(layouts))
    chances = {cell: Fraction(mined[cell], len(layouts)) for cell in reference.covered(position)}
    return chances, Fraction(hit, len(layouts))


def by_the_solver(position, cells):
    return solver_chances(position), chance_of_any_mine(position, cells)[0]


def slow_judgement(turn, is_first, count):
    """The verdict, the risk, and whether a mine would have been bad luck."""
    if not (turn.outcome.opened or turn.outcome.exploded):
        return None, None, True
    if is_first:
        return "opening", None, True
    position, cells = turn.before, [turn.move.cell]
    if turn.move.kind == CHORD:
        cells = list(filter(position.is_covered, position.neighbours(turn.move.cell)))
    chances, risk = count(position, cells)
    if risk == 0:
        return "safe", 0, True
    if risk == 1:
        return "blunder", 1, False
    as_risky = [cell for cell in cells if abs(chances[cell] - risk) < 1e-12]
    tosses = {cell for cell in cells if is_coin_toss(position, cell)}
    if tosses.intersection(as_risky):
        return "forced-guess", risk, True
    if 0 in chances.values():
        return "forced-guess" if tosses else "needless-guess", risk, False
    near = risk - min(chances.values()) <= Fraction(3, 100)
    return "forced-guess", risk, near or best_move(position) in as_risky


def compare(replay, count):
    """Counts each kind of judgement that was compared."""
    seen, is_first = Counter(), True
    for turn, move in zip(replay.turns(), review(replay).moves, strict=True):
        verdict, risk, sound = slow_judgement(turn, is_first, count)
        assert (move.verdict, move.judgement.sound) == (verdict, sound), turn.before.to_text()
        assert move.judgement.risk == (None if risk is None else pytest.approx(float(risk)))
        is_first &= verdict is None
        seen[verdict, sound, turn.move.kind] += 1
    return seen


def test_every_verdict_is_the_first_row_that_fits():
    seen = Counter()
    for seed in range(250):
        replay = played(Size(5, 3, 4), seed, slips=0.6, lives=1 + seed % 3)
        seen += compare(replay, by_brute_force)
    rows = {("opening", True), ("safe", True), ("blunder", False), ("needless-guess", False)}
    rows |= {("forced-guess", True), ("forced-guess", False), (None, True)}
    assert {(verdict, sound) for verdict, sound, _ in seen} == rows
    assert {verdict for verdict, _, kind in seen if kind == CHORD} >= {"safe", "blunder", None}


def test_a_chord_is_one_bet_on_all_that_it_opens_whatever_the_flags_and_lives():
    seen, proofs = Counter(), Counter()
    for seed in range(150):
        replay = chording_on_hunches(Size(5, 3, 4 + seed % 2), seed, lives=1 + seed % 3)
        seen += compare(replay, by_brute_force)
        found = review(replay)
        for turn, move, comment in zip(replay.turns(), found.moves, found.comments, strict=True):
            assert all(cell_name(flag) in comment.sentence for flag in move.wrong_flags)
            for step in comment.proof:
                check_step(turn.before, step)
            if move.judgement.joint:
                proofs[bool(comment.proof[-1].marks["safe"])] += 1
    chords = {(verdict, sound) for verdict, sound, kind in seen if kind == CHORD}
    assert chords >= {("blunder", False), ("needless-guess", False), ("safe", True)}
    assert chords >= {("forced-guess", True), ("forced-guess", False)}
    assert proofs[True], "a flag that was provably wrong"
    assert proofs[False], "flags that could each be right, but not all"


def check_step(position, step):
    layouts, marks = reference.layouts(position), step.marks
    assert all(marks["mine"] <= mines and mines.isdisjoint(marks["safe"]) for mines in layouts)
    if step.verdict == "At least one striped cell is a mine.":
        with_total = "total" in step.text
        clues = reference.numbers(position) if with_total else sorted(marks["clue"])
        flagged = list(filter(position.is_flagged, frozenset.intersection(*layouts)))
        assert not reference.can_meet(position, clues, flagged, marks["shared"], with_total)


def test_a_chord_on_both_cells_of_a_50_50_is_a_blunder():
    found = review(beginner("1941", (REVEAL, (4, 4)), (FLAG, (6, 0)), (CHORD, (5, 1))))
    assert (found.moves[-1].verdict, found.avoidable) == ("blunder", True)
    assert "the wrong flag at row 7, column 1" in found.summary
    assert (6, 0) in found.comments[-1].proof[-1].marks["safe"]
    assert found.missed == {"chords": 1}


def test_a_chords_risk_is_that_of_all_its_cells_together():
    size, bits = Size(9, 9, 10), f"{0x84300000920000A000008:084b}"
    layout = Layout(size, [size.cell(at) for at in range(size.area) if bits[at] == "1"])
    made = [(REVEAL, (0, 7)), (REVEAL, (2, 5)), (REVEAL, (3, 6)), (FLAG, (3, 7)), (CHORD, (3, 6))]
    found = review(Replay(layout, tuple(Move(at, *move) for at, move in enumerate(made))))
    assert "Its chance of hitting a mine was 57%." in found.comments[-1].sentence


def test_a_mine_is_never_put_down_to_a_satisfied_number():
    found = review(beginner("q3", (REVEAL, (4, 4)), (REVEAL, (6, 5))))
    assert found.summary.endswith("The proof uses a number with no spare cells.")
    assert found.missed == {"all-mines": 1}


def test_a_safe_move_is_called_simple_just_when_single_numbers_prove_it():
    seen = Counter()
    for seed in range(12):
        replay = played(Size(9, 8, 15), seed, charmed=True)
        for turn, move in zip(replay.turns(), review(replay).moves, strict=True):
            if move.verdict == "safe" and move.move.kind == REVEAL:
                simple = move.move.cell in reference.safe_by_single_numbers(turn.before)
                assert move.judgement.hard != simple
                seen[simple] += 1
    assert seen.keys() == {True, False}


@pytest.mark.parametrize("field", ["medium", "hard", "expert"])
def test_what_is_carried_from_move_to_move_agrees_with_solving_each_position(field):
    for seed in range(4):
        seen = compare(played(Size.parse(field), seed, 0.1, charmed=True), by_the_solver)
        assert seen["safe", True, REVEAL]


def test_bad_luck_is_the_solvers_choice_a_50_50_or_within_3_points_of_the_lowest_risk():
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
            assert judgement.sound == slow_judgement(turn, False, by_the_solver)[2]
            if not judgement.coin_toss:
                gaps[judgement.sound].add(math.ceil(100 * (chances[cell] - lowest)))
    assert 3 in gaps[True]
    assert min(gaps[False]) == 4


def test_the_solvers_own_choice_is_bad_luck_even_far_above_the_lowest_risk():
    gaps = []
    for seed in range(30):
        replay = played(Size(7, 6, 11), seed)
        for turn, move in zip(replay.turns(), review(replay).moves, strict=True):
            assert not move.is_mistake
            if move.verdict == "forced-guess" and not move.judgement.coin_toss:
                gaps.append(move.judgement.risk - min(solver_chances(turn.before).values()))
    assert max(gaps) > 0.03


def test_a_lucky_guess_is_judged_as_the_unlucky_one_is():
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
    why = (
        "The chance of a mine here was 23%. The cell at row 2, column 3 was provably safe. "
        "The proof uses the 1-1 pattern."
    )
    assert lucky.summary == f"A mistake that went unpunished. {why}"
    assert unlucky.summary == f"A mistake. {why}"
    assert lucky.missed == unlucky.missed == {"1-1": 1}
    assert lucky.comments[-1].tone == "mistake"
    assert lucky.comments[-1].proof[-1].marks["safe"] == {(1, 2)}
    assert (lucky.avoidable, unlucky.avoidable) == (None, True)


def test_a_50_50_that_nothing_could_settle_is_bad_luck_even_beside_a_safe_cell():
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
        "Bad luck. The chance of a mine here was 50%. No later move could have settled it."
    )
    assert (found.avoidable, found.missed) == (False, {})


@pytest.mark.parametrize(
    ("cell", "start", "risks", "missed"),
    [
        ((0, 0), "Bad luck", "15%. No cell was safe, and the best guess had 15%.", {}),
        ((0, 5), "A mistake", "50%. The best guess, at row", {"guessing": 1}),
    ],
)
def test_a_guess_shows_its_risk_beside_the_best_ones(cell, start, risks, missed):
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


def test_a_chord_names_the_wrong_flag():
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
    assert "The chord trusted the wrong flag at row 2, column 2" in found.summary
    assert found.missed == {"chords": 1}


def test_a_right_flag_is_no_proof_so_a_chord_on_it_is_still_a_guess():
    field = """
        . . . . . .
        F . . * . .
        1 1 2 * * .
        0 0 1 . * .
    """
    found = review(reaching(field, (CHORD, (2, 0))))
    assert (found.moves[-1].verdict, found.moves[-1].wrong_flags) == ("needless-guess", ())
    assert "a flag that was not proven" in found.summary


def test_a_first_cell_that_is_a_mine_is_bad_luck():
    found = review(reaching("* . .", (REVEAL, (0, 0))))
    assert (found.moves[0].verdict, found.avoidable) == ("opening", False)
    assert found.summary.startswith("Bad luck")
