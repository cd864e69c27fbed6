"""The review of a game as a whole."""

import random

from minewise.coach.review import LESSONS, review
from minewise.coach.review.judge import GAME_BUDGET, Judge
from minewise.coach.review.moves import judged_moves
from minewise.rules import Layout, Move, MoveKind, Replay, Size
from minewise.solver import Technique
from tests.coach.review.players import played, reaching
from tests.drawing import layout_from

REVEAL, FLAG, CHORD = MoveKind
WALL = layout_from("""
    . . . . . .
    * . . * . .
    . . . * * .
    . . . . * .
""")


def replay_of(*moves, lives=1):
    return Replay(WALL, tuple(Move(*move) for move in moves), lives=lives)


def test_the_figures_and_where_the_time_went():
    found = review(
        replay_of(
            (0, FLAG, (0, 0)),
            (0, REVEAL, (3, 0)),
            (5000, REVEAL, (1, 2)),
            (5300, FLAG, (0, 0)),
            (5400, CHORD, (0, 5)),
            (6000, REVEAL, (1, 0)),
            (7000, REVEAL, (0, 1)),
        )
    )
    verdicts = [None, "opening", "safe", None, None]
    assert [move.verdict for move in found.moves][:5] == verdicts
    assert [comment.title for comment in found.comments[3:5]] == [
        "A flag was lifted.",
        "Nothing changed.",
    ]
    assert (found.result, found.time_ms, len(found.moves)) == ("loss", 6000, 6)
    assert (found.bbbv, found.bbbv_solved) == (WALL.bbbv, 2)
    assert (found.speed, found.efficiency) == (2 / 6, 100 * 2 / 6)
    assert (found.key_move, found.turning_points) == (5, [5])


def test_a_game_with_no_risk_opens_on_its_longest_think():
    found = review(replay_of((0, REVEAL, (3, 0)), (4200, REVEAL, (1, 2)), (9999, FLAG, (0, 0))))
    assert (found.result, found.key_move, found.turning_points) == ("unfinished", 1, [])
    assert found.summary == "Every move was provably safe, and this one took longest, at 4.2 s."


def test_a_game_with_no_reveal_has_no_move_that_mattered():
    for found in (review(replay_of()), review(replay_of((0, FLAG, (0, 0))))):
        assert (found.key_move, found.summary, found.speed) == (None, "No cell was opened.", None)


def test_in_a_race_a_mine_that_went_off_is_a_known_one():
    found = review(
        replay_of((0, REVEAL, (3, 0)), (900, REVEAL, (1, 0)), (4000, CHORD, (2, 0)), lives=3)
    )
    assert [move.verdict for move in found.moves] == ["opening", "needless-guess", "safe"]
    assert (found.result, found.key_move, found.avoidable) == ("unfinished", 1, None)


def test_of_several_mines_the_one_that_was_a_mistake_matters_most():
    field = """
        * . * . . .
        1 3 * . . .
        0 1 1 3 * .
        0 0 0 2 * .
    """
    found = review(reaching(field, (REVEAL, (1, 2)), (REVEAL, (0, 0)), lives=2))
    assert [move.verdict for move in found.moves[-2:]] == ["blunder", "forced-guess"]
    assert (found.key_move, found.avoidable) == (len(found.moves) - 2, True)


def test_a_game_from_another_program_may_have_more_flags_than_mines():
    flags = [(0, FLAG, (0, column)) for column in range(6)]
    found = review(replay_of(*flags, (0, REVEAL, (3, 0)), (1, REVEAL, (0, 5))))
    assert [move.planted for move in found.moves[:6]] == [True] * 6
    assert found.moves[-1].is_wasted


def test_every_technique_has_a_lesson_and_every_proof_is_true():
    assert LESSONS.keys() >= set(Technique)
    taught = set()
    for seed in range(40):
        replay = played(Size.parse("medium"), seed, slips=0.3, lives=3)
        found = review(replay)
        taught |= found.missed.keys()
        for step in (step for comment in found.comments for step in comment.proof):
            assert step.marks["safe"].isdisjoint(replay.layout.mines)
            assert step.marks["mine"] <= replay.layout.mines
    assert LESSONS.keys() >= taught >= {"all-mines", "satisfied", "1-1", "1-2"}


def scattered(side, clicks):
    """Safe cells opened at random, as by a cheat: each move needs the solver."""
    layout = Layout.seeded(Size(side, side, side * side // 4), "scattered", (0, 0))
    safe = sorted(set(map(layout.size.cell, range(side * side))) - layout.mines)
    cells = [*random.Random(1).sample(safe, clicks), min(layout.mines)]
    return Replay(layout, tuple(Move(at, REVEAL, cell) for at, cell in enumerate(cells)))


def test_past_its_budget_a_review_marks_what_it_could_not_judge_and_blames_nobody_falsely():
    replay = scattered(16, 90)
    exact = review(replay)
    assert not any(move.judgement.estimated for move in exact.moves)
    for budget in (0, 1000, GAME_BUDGET // 5000):
        rushed = review(replay, budget)
        unjudged = [move for move in rushed.moves if move.judgement.estimated]
        assert unjudged
        assert not any(move.is_mistake for move in unjudged)
        for move, truth in zip(rushed.moves, exact.moves, strict=True):
            assert move.verdict == (None if move.judgement.estimated else truth.verdict)
        assert rushed.summary == exact.summary, "the losing move is judged at any cost"


def test_a_sound_game_needs_the_solver_for_few_of_its_moves(monkeypatch):
    replay, asked = played(Size(40, 40, 280), 1, charmed=True), []
    paid = Judge._counting_steps
    monkeypatch.setattr(Judge, "_counting_steps", lambda *work: asked.append(work) or paid(*work))
    moves = list(judged_moves(replay, Judge(replay.layout.size)))
    assert len(moves) > 500
    assert len(asked) < len(moves) / 20
