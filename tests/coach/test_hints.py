import pytest
from hypothesis import given, settings

from minewise import Game, Position, Size, no_guess_field, solve
from minewise.coach.contradiction import follow
from minewise.coach.hints import hint
from minewise.rules import COVERED, InputError
from tests.drawing import game_from
from tests.solver.positions import CORNERS, PLAYED, position_from, small_positions

DRAWN = {"shaded": "area", "outlined": "clue", "striped": "shared", "ringed": "safe"}
DRAWN |= {"dotted": "mine", "marked": "guess"}


def answer(drawing, mines, near=None):
    return hint(position_from(drawing, mines), near).answer


def check_is_true_and_reasoned(position):
    odds, found = solve(position), hint(position)
    for explanation in (found.where, found.idea, *found.answer):
        words = f"{explanation.text} {explanation.verdict}".lower()
        assert all(explanation.marks[mark] for word, mark in DRAWN.items() if word in words)
        assert len(words) < 260
    for step in found.answer:
        assert step.text
        assert step.verdict
        assert step.marks.get("safe", frozenset()) <= odds.safe
        assert step.marks.get("mine", frozenset()) <= odds.mines
        assert not any(map(position.is_flagged, step.marks.get("mine", ())))
    goal = found.answer[-1].marks["safe" if odds.safe else "guess"]
    assert goal & found.where.marks["area"]
    assert not goal & odds.mines
    if found.answer[-1].text == "No other cell has a lower risk.":
        ((row, column),) = goal
        chances = [chance for line in odds.probabilities for chance in line if chance is not None]
        assert odds.probabilities[row][column] == pytest.approx(min(chances))


def test_two_fields_that_look_alike_get_the_same_hint():
    one, other = game_from("* 1 . . *"), game_from(". 1 * * .")
    assert hint(one.position) == hint(other.position)


def test_a_flag_is_never_taken_as_proof():
    found = hint(position_from("F 1 H", 1))
    assert found.lesson == "guessing"
    assert found.idea.text.endswith("Not all of your flags are certain.")
    assert "50%" in found.answer[-1].verdict


def test_an_exploded_mine_is_a_known_one():
    (step,) = answer("! 1 H H H", 2)
    assert step.marks["safe"] == {(0, 2)}


def test_only_the_third_stage_gives_the_answer_away():
    found = hint(position_from("H H H H \n 1 1 H H", 2))
    assert found.where.marks.keys() == {"area"}
    assert found.where.whereabouts == "Shaded: rows 1 to 2, columns 1 to 3."
    assert (found.idea.title, found.idea.marks) == (
        "Comparing two numbers",
        {"clue": {(1, 0), (1, 1)}},
    )
    assert found.answer[-1].marks["safe"] == {(0, 2), (1, 2)}
    assert found.lesson == "pair"


@pytest.mark.parametrize(("near", "safe"), [((0, 0), (0, 3)), ((0, 9), (0, 6))])
def test_of_equal_steps_the_nearest_to_the_last_move_is_given(near, safe):
    assert answer("1 H 1 H H H H 1 H 1", 3, near)[-1].marks["safe"] == {safe}


def test_a_simpler_step_comes_before_a_nearer_one():
    position = position_from("H H H H H H H H H 0 \n 1 1 H H H H H H H 0", 5)
    assert hint(position, near=(1, 0)).lesson == "satisfied"


def test_mines_are_walked_through_unless_rightly_flagged():
    first, last = answer("H 2 H 1 H H H", 3)
    assert (first.marks["mine"], last.marks["safe"]) == ({(0, 0), (0, 2)}, {(0, 4)})
    (only,) = answer("H 2 F 1 H H H", 3)
    assert (only.text, only.marks) == (last.text, last.marks)


def test_a_chain_is_followed_link_by_link():
    position = position_from("H 1 H 2 H H 1 H", 3)
    cells = [frozenset((0, column) for column in some) for some in ((0, 2), (2, 4, 5), (4, 5, 7))]
    clues = {(0, 1): (1, cells[0]), (0, 3): (2, cells[1]), (0, 6): (1, cells[2])}
    assert follow(position, clues, (0, 0), mined=True) == (
        "Then the left 1 is satisfied, so the 2 needs all its other cells, "
        "so the right 1 gets too many mines."
    )
    assert follow(position, clues, (0, 0), mined=False) is None


def test_a_flag_on_a_safe_cell_comes_before_a_nearer_safe_cell():
    found = hint(position_from("0 H H H F 1 H 1", 2), near=(0, 0))
    assert found.where.title == "A wrong flag"
    assert found.answer[-1].marks["safe"] == {(0, 4)}
    assert found.answer[-1].verdict == "The ringed cell is safe: lift its flag."


def test_with_no_safe_cell_the_best_guess_is_given_with_its_risk():
    found = hint(position_from("H 1 H" + " H" * 10, 2))
    (guess,) = found.answer
    assert found.where.title == "A guess is needed"
    assert min(guess.marks["guess"]) > (0, 2)
    assert guess.verdict.endswith("its chance of a mine is 10%.")


def test_a_coin_toss_is_called_one_and_a_flag_in_the_way_is_named():
    found = hint(position_from("F 1 F", 1))
    assert found.idea.text.startswith("No later move can settle this 50/50")
    assert found.answer[-1].verdict.endswith("50%. Lift its flag first.")


def test_a_tiny_risk_is_not_called_safe():
    size = Size(30, 20, 2)
    (guess,) = hint(Position(size, bytes([1] + [COVERED] * (size.area - 1)))).answer
    assert guess.verdict.endswith("<1%.")
    assert "safe" not in guess.marks


def test_the_mine_count_proves_cells_far_from_any_number():
    found = hint(Position.from_text(CORNERS))
    assert found.lesson == "mine-count"
    assert (0, 0) in found.answer[-1].marks["safe"]


def test_a_cleared_field_has_no_hint():
    with pytest.raises(InputError, match="Every safe cell is open"):
        hint(position_from("H 1 0", 1))


@settings(max_examples=300)
@given(small_positions)
def test_no_hint_points_at_a_cell_without_a_true_reason(position):
    if sum(state >= COVERED for state in position.cells) > position.size.mines:
        check_is_true_and_reasoned(position)


def test_hints_in_played_positions_are_true_and_reasoned():
    for position in PLAYED[::3]:
        check_is_true_and_reasoned(position)


def test_hints_alone_clear_a_no_guess_field_however_many_flags_are_wrong():
    field = no_guess_field(Size.parse("hard"), "winter", "advanced")
    game = Game.from_layout(field.layout)
    game.reveal(*field.start)
    for cell in map(game.size.cell, range(0, game.size.area, 5)):
        game.flag(*cell)
    lifted = 0
    while game.status == "playing":
        for cell in hint(game.position).answer[-1].marks["safe"]:
            if game.position.is_flagged(cell):
                game.flag(*cell)
                lifted += 1
            game.reveal(*cell)
    assert (game.status, lifted > 5) == ("won", True)
