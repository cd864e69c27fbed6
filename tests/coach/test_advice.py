from minewise import solve
from minewise.coach.advice import next_step
from tests.solver.positions import position_from


def advice(drawing, mines):
    position = position_from(drawing, mines)
    return next_step(position, solve(position))


def titles(drawing, mines):
    return [explanation.title for explanation in advice(drawing, mines)]


def test_mines_that_a_step_needs_are_walked_through_first():
    assert titles("1 H 1 H H H", 2) == ["A number with no spare cells", "A satisfied number"]


def test_what_is_flagged_rightly_is_not_repeated():
    assert titles("1 F 1 H H H", 2) == ["A satisfied number"]


def test_many_earlier_steps_are_summed_up():
    first, last = advice("H 2 H" * 7 + "H", 14)
    assert first.text.startswith("7 steps come first")
    assert len(first.marks["mine"]) == 14
    assert last.marks["safe"] == {(0, 21)}


def test_a_flag_on_a_safe_cell_is_pointed_out_first():
    warning, *_, reason = advice("0 H H H F 1 H 1", 2)
    assert (warning.title, warning.text) == ("A wrong flag", "No mine is at row 1, column 5.")
    assert reason.marks["safe"] == {(0, 4)}


def test_with_no_safe_cell_the_best_guess_is_given_with_its_risk():
    (guess,) = advice("H 1 H", 1)
    assert guess.title == "No cell is safe"
    assert guess.text in [
        f"The best guess is row 1, column {column}, where the chance of a mine is 50%."
        for column in (1, 3)
    ]


def test_past_the_budget_it_is_not_claimed_that_no_cell_is_safe():
    position = position_from("H 1 H", 1)
    odds = solve(position)
    odds.estimated = frozenset({(0, 0), (0, 2)})
    (guess,) = next_step(position, odds)
    assert guess.title == "No safe cell found"
    assert guess.text.endswith("about 50%.")


def test_a_cleared_field_needs_no_step():
    assert titles("H 1 0", 1) == ["Cleared"]
