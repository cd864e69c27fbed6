import pytest
from hypothesis import given, settings

from minewise import InputError, NoLayoutError, Position, best_move, explain, solve
from tests.solver import reference
from tests.solver.positions import PLAYED, position_from, tampered_positions


@pytest.mark.parametrize("ask", [solve, explain, best_move])
@pytest.mark.parametrize(
    ("drawing", "mines", "reason"),
    [
        ("H 3 H H", 3, "the 3 at row 1, column 2 touches only 2 covered cells"),
        ("H 1 1", 1, "the 1 at row 1, column 3 touches no covered cell"),
        ("! 1 ! H", 2, "the 1 at row 1, column 2 touches 2 exploded mines"),
        (
            "1 2 \n H H \n H H",
            2,
            "the 1 at row 1, column 1 and the 2 at row 1, column 2 cannot both be right",
        ),
        ("H 2 H H", 1, "the 2 at row 1, column 2 cannot be right with 1 mine in all"),
        ("H 1 H H", 3, "the 1 at row 1, column 2 cannot be right with 3 mines in all"),
        ("H 2 H", 3, "the field has 3 mines, but only 2 covered cells"),
        ("! ! H", 1, "the field has 1 mine, but 2 went off"),
    ],
)
def test_the_error_names_the_cause(ask, drawing, mines, reason):
    with pytest.raises(InputError) as caught:
        ask(position_from(drawing, mines))
    assert str(caught.value) == f"No layout fits: {reason}."


@settings(max_examples=300)
@given(tampered_positions())
def test_the_clues_named_are_at_odds_and_none_is_spare(position):
    if reference.layouts(position):
        assert not solve(position).estimated
        return
    with pytest.raises(NoLayoutError) as caught:
        solve(position)
    clues = caught.value.clues
    with_total = reference.can_meet(position, reference.numbers(position))
    assert not reference.can_meet(position, clues, with_total=with_total)
    for spare in clues:
        others = [clue for clue in clues if clue != spare]
        assert reference.can_meet(position, others, with_total=with_total)


def test_a_mistyped_number_on_expert_is_among_those_named():
    refused = 0
    for position in PLAYED[100:130]:
        size, cells = position.size, bytearray(position.cells)
        numbers = [cell for cell in reference.numbers(position) if position.number(cell)]
        mistyped = numbers[len(numbers) // 2]
        cells[size.index(mistyped)] += 1
        try:
            solve(Position(size, bytes(cells)))
        except NoLayoutError as error:
            refused += 1
            assert mistyped in error.clues  # noqa: PT017 - some changes leave a sound position
    assert refused > 15


def test_a_long_list_of_clues_is_cut_short_in_the_message():
    with pytest.raises(NoLayoutError, match=r"column 17 and 4 more numbers cannot") as caught:
        solve(position_from("H1H" * 10, 9))
    assert len(caught.value.clues) == 10
