"""The public interface, given the wrong kind of thing, and given kinds that are near enough."""

import pytest

from minewise import (
    Game,
    InputError,
    Layout,
    Position,
    Size,
    best_move,
    explain,
    fewest_clicks,
    no_guess_field,
    solve,
)

SIZE = Size(5, 3, 1)
POSITION = Position.from_text("4x1x1\nH1HH")
OF_A_CELL = ("number", "is_covered", "is_flagged", "is_exploded", "neighbours")


def move(name):
    return lambda *arguments: getattr(Game(SIZE, "a"), name)(*arguments)


@pytest.mark.parametrize(
    ("call", "arguments", "named"),
    [
        (Size, ("9", 9, 10), "width"),
        (Size, (9, 7.5, 10), "height"),
        (Size, (9, 9, None), "mines"),
        (Size.parse, (9,), "text"),
        (Size.parse, (b"expert",), "text"),
        (Game, ("expert", "a"), "size"),
        (Game, (SIZE, None), "seed"),
        (Game.from_layout, (POSITION,), "layout"),
        *[(move(name), ("1", "2"), "row") for name in ("reveal", "flag", "chord")],
        *[(move("reveal"), (1, odd), "column") for odd in (1.5, None, (1, 2), float("nan"))],
        (move("play"), (1, 0, 0), "kind"),
        (move("play"), ("flag", "0", 0), "row"),
        (Layout, ((5, 3, 1), [(0, 0)]), "size"),
        *[(Layout, (SIZE, odd), "mines") for odd in (1, [3], "00", [("0", "0")], [(0, 0, 0)])],
        *[(Position.from_text, (odd,), "text") for odd in (b"1x1x0\nH", None, ["1x1x0", "H"])],
        *[(getattr(POSITION, name), (3,), "cell") for name in OF_A_CELL],
        *[(POSITION.number, (odd,), "cell") for odd in ("01", (0, 1, 2), None)],
        *[(ask, ("4x1x1\nH1HH",), "position") for ask in (solve, explain, best_move)],
        *[(explain, (POSITION, odd), "near") for odd in (3, "a1", ("0", "1"))],
        *[(fewest_clicks, (odd,), "layout") for odd in (POSITION, SIZE, [(0, 0)], None)],
        (no_guess_field, ("expert", "a"), "size"),
        (no_guess_field, (SIZE, "a", 1), "grade"),
    ],
)
def test_a_wrong_type_is_refused_by_the_name_of_its_argument(call, arguments, named):
    with pytest.raises(TypeError, match=f"^{named} must be "):
        call(*arguments)


def test_the_error_shows_what_was_given():
    with pytest.raises(TypeError, match=r"^row must be an int, not str '1'\.$"):
        move("reveal")("1", "2")


def test_lists_whole_floats_and_numbers_for_seeds_are_taken():
    game = Game.from_layout(Layout(SIZE, iter([[0, 0]])))
    assert game.reveal(1.0, True).opened == ((1, 1),)
    assert game.position.number([1, 1]) == 1
    assert explain(POSITION, [9, 9]).safe == {(0, 3)}
    assert no_guess_field(SIZE, 7) == no_guess_field(SIZE, "7")
    with pytest.raises(InputError, match="off the field"):
        game.reveal(99.0, 0)


def test_a_size_takes_the_integers_of_other_libraries():
    class Five:
        def __index__(self):
            return 5

    assert Size(Five(), 3, 1) == SIZE
