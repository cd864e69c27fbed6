import pytest

from minewise.rules import Game, InputError, MoveKind, Outcome, Size
from tests.drawing import drawn, field_from, game_from, rows


def test_a_number_counts_the_mines_around_it_and_opens_alone():
    game = game_from("""
        * * * .
        * . * .
        * * * .
    """)
    assert game.reveal(1, 1) == Outcome(opened=((1, 1),))
    game.reveal(0, 3)
    assert drawn(game) == rows("""
        * * * 2
        * 8 * .
        * * * .
    """)


def test_a_zero_spreads_across_corners_but_not_round_the_edge():
    game = game_from("""
        . . . * . .
        . . . . . .
        . . . . . .
        * . . . . *
    """)
    game.reveal(0, 0)
    assert drawn(game) == rows("""
        0 0 1 * . .
        0 0 1 1 1 .
        1 1 0 0 1 .
        * 1 0 0 1 *
    """)


def test_the_spread_leaves_a_flagged_cell_alone():
    game = game_from("""
        . . . . *
        . x . . .
        . . . . .
    """)
    game.reveal(0, 0)
    assert drawn(game) == rows("""
        0 0 0 1 *
        0 x 0 1 1
        0 0 0 0 0
    """)
    assert game.status == "playing"


@pytest.mark.parametrize("drawing", ["F 1 . *", "x 1 * ."])
def test_a_flagged_cell_cannot_be_revealed(drawing):
    game = game_from(drawing)
    assert game.reveal(0, 0) == Outcome()
    assert drawn(game) == rows(drawing)


def test_revealing_a_flagged_cell_does_not_start_the_game():
    game = Game(Size(7, 5, 4), "winter")
    game.flag(1, 2)
    game.reveal(1, 2)
    assert (game.status, game.layout) == ("ready", None)


def test_an_open_cell_cannot_be_flagged():
    game = game_from("* 1 . *")
    game.flag(0, 1)
    assert drawn(game) == rows("* 1 . *")
    assert game.flags_placed == 0


def test_a_flag_too_many_is_refused_until_another_is_lifted():
    game = game_from("x 1 * .")
    assert game.flag(0, 2).refused
    assert (drawn(game), game.mines_left, game.flags_placed) == (rows("x 1 * ."), 0, 1)
    assert not game.flag(0, 0).refused
    assert game.mines_left == 1
    assert not game.flag(0, 2).refused
    assert (drawn(game), game.mines_left, game.flags_placed) == (rows(". 1 F ."), 0, 2)


def test_a_chord_reveals_the_other_neighbours_and_spreads():
    game = game_from("""
        F 1 . . * .
        . . . . . .
    """)
    assert len(game.chord(0, 1).opened) == 6
    assert drawn(game) == rows("""
        F 1 0 1 * .
        1 1 0 1 . .
    """)


@pytest.mark.parametrize(
    "drawing",
    ["* 1 . . *", "F 1 x . *", "F . . . *", "* x . . *"],
    ids=["too few flags", "too many flags", "covered", "flagged"],
)
def test_any_other_chord_changes_nothing(drawing):
    game = game_from(drawing)
    assert game.chord(0, 1) == Outcome()
    assert drawn(game) == rows(drawing)


def test_a_chord_on_a_wrong_flag_sets_off_every_mine_it_reaches():
    game = game_from("""
        * 2 * .
        x . x .
    """)
    assert game.chord(0, 1) == Outcome(opened=((1, 1),), exploded=((0, 0), (0, 2)))
    assert game.status == "lost"


def test_a_chord_on_a_wrong_flag_loses_though_it_opens_the_last_unflagged_safe_cell():
    game = game_from("""
        * 1 x
        1 1 .
    """)
    game.chord(0, 1)
    assert drawn(game) == ["!1x", "110"]
    assert game.status == "lost"


def test_the_last_safe_cell_wins_and_the_other_mines_are_flagged_for_free():
    game = game_from("""
        F 2 * 2 *
        1 2 1 2 .
    """)
    assert game.status == "playing"
    game.reveal(1, 4)
    assert drawn(game) == ["F2F2F", "12121"]
    assert (game.status, game.mines_left, game.flags_placed) == ("won", 0, 1)


def test_flags_on_every_mine_do_not_win():
    assert game_from("F 1 . F").status == "playing"


def test_the_first_reveal_can_win():
    game = Game(Size(6, 5, 29), "winter")
    game.reveal(2, 3)
    assert game.status == "won"


def test_the_first_mine_loses_and_the_flags_stay():
    game = game_from("F 2 * x * .")
    assert game.reveal(0, 2) == Outcome(exploded=((0, 2),))
    assert drawn(game) == rows("F 2 ! x * .")
    assert game.status == "lost"


@pytest.mark.parametrize("kind", MoveKind)
@pytest.mark.parametrize(("drawing", "status"), [("F 1 1 F", "won"), ("F 1 . ! * .", "lost")])
def test_moves_after_the_end_change_nothing(drawing, status, kind):
    game = game_from(drawing)
    placed = game.flags_placed
    for column in range(game.size.width):
        assert game.play(kind, 0, column) == Outcome()
        assert (drawn(game), game.status, game.flags_placed) == (rows(drawing), status, placed)


@pytest.mark.parametrize("kind", MoveKind)
@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (5, 0), (0, 7)])
def test_a_move_off_the_field_is_refused_with_the_range(kind, cell):
    game = Game(Size(7, 5, 4), "winter")
    with pytest.raises(InputError, match="rows run from 0 to 4 and columns from 0 to 6"):
        game.play(kind, *cell)
    assert (game.status, game.mines_left) == ("ready", 4)


def test_a_field_plays_on_after_a_mine_which_then_counts_as_a_flag():
    field = field_from("""
        ! 1 . . * .
        . . . . . .
    """)
    assert field.chord((0, 1)).exploded == ()
    assert drawn(field) == ["!101*.", "1101.."]
    assert field.safe_left == 3


def test_an_exploded_mine_takes_no_flag_and_goes_off_once():
    field = field_from("! 1 . *")
    field.set_flag((0, 0), planted=True)
    field.set_flag((0, 0), planted=False)
    assert field.reveal((0, 0)) == Outcome()
    assert drawn(field) == rows("! 1 . *")
