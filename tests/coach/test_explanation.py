import pytest
from hypothesis import given, settings

from minewise import Position, explain, solve
from minewise.coach.explanation import explain_step
from minewise.coach.words import percent
from minewise.solver.reasons import prove_mine, prove_safe
from tests.solver.positions import CORNERS, position_from, small_positions


@pytest.mark.parametrize(
    ("drawing", "mines", "words"),
    [
        ("H 2 H H H", 3, "The outlined 2 touches only two covered cells."),
        ("! 2 H H H", 3, "The outlined 2 needs one more, and has only one covered cell left."),
        ("1 H 1 H H H", 2, "The outlined 1 already touches its mine."),
        ("0 H H H", 1, "The outlined cell is empty, so no mine touches it."),
        (
            "H H H \n 1 2 !",
            2,
            "Minus known mines, 1-2 acts as 1-1. The 1 has its mine in the striped cells. "
            "The 2 touches them too, so its last mine is there as well.",
        ),
        (
            "H H H H \n ! 2 3 !",
            4,
            "Minus known mines, 2-3 acts as 1-2. "
            "The 3 needs two more, but the 2 allows only one in the striped cells. "
            "The rest must fill the 3's other cell, and the 2 is satisfied.",
        ),
        (
            "H H H H \n 1 1 H H",
            2,
            "The left 1 has its mine in the striped cells. "
            "The right 1 touches them too, so its mine is there as well.",
        ),
        (
            "H H H H H \n 1 1 2 1 1",
            2,
            "A mine facing the 2 would use up both 1s, and leave the 2 one short.",
        ),
        ("H H H", 3, "Three mines are left to find, and only three cells to hold them all."),
        ("1 H H H", 1, "The field has only one mine: none is left to find."),
        ("H H H", 0, "The field has no mines."),
    ],
)
def test_a_step_is_told_in_the_positions_own_numbers(drawing, mines, words):
    position = position_from(drawing, mines)
    assert explain_step(position, explain(position)).text == words


def test_a_cell_known_to_be_safe_is_not_left_out_of_the_covered_ones():
    position = position_from("0 H 1 H H", 1)
    last = prove_mine(position, frozenset([(0, 3)]))
    assert explain_step(position, last).text == (
        "The outlined 1 lacks one mine, and has only one cell left that could hold it."
    )


def test_the_drawing_is_also_put_in_words():
    position = Position.from_text(CORNERS)
    explanation = explain_step(position, explain(position))
    assert (explanation.title, explanation.verdict) == (
        "Counting the mines left",
        "The ringed cells are safe.",
    )
    assert explanation.whereabouts.startswith(
        "Outlined: row 1, column 5 and row 5, column 1. Striped: "
    )
    assert explanation.whereabouts.endswith("row 1, column 3 and 14 more.")


@settings(max_examples=200)
@given(small_positions)
def test_the_words_point_only_at_what_is_drawn(position):
    odds = solve(position)
    proofs = [prove_safe(position, frozenset([cell])) for cell in odds.safe]
    proofs += [prove_mine(position, frozenset([cell])) for cell in odds.mines]
    for step in {step for proof in proofs for step in proof.steps}:
        explanation = explain_step(position, step)
        words, marks = f"{explanation.text} {explanation.verdict}".lower(), explanation.marks
        drawn = {"outlined": "clue", "striped": "shared", "ringed": "safe", "dotted": "mine"}
        assert all(marks[mark] for word, mark in drawn.items() if word in words)
        assert not marks["shared"] & (marks["safe"] | marks["mine"] | marks["known"])
        assert "only no " not in words


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (5e-324, "<1%"), (0.004, "<1%"), (1 / 3, "33%"), (0.996, ">99%"), (1, "100%")],
)
def test_nothing_is_rounded_to_certainty(chance, shown):
    assert percent(chance) == shown
