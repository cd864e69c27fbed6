import pytest

from minewise import Layout, Size, fewest_clicks
from minewise.coach.review.clicks import clicks_in
from minewise.rules import Move, MoveKind, Replay
from tests.drawing import layout_from

LAYOUT = layout_from("""
    * . . . * .
    . . . . . .
    . * . . . *
""")
START = ("reveal", 0, 1)


def split_clicks(replay):
    return clicks_in(replay.turns())


def replay_of(*moves, layout=LAYOUT, lives=1):
    timed = (Move(at, MoveKind(kind), tuple(cell)) for at, (kind, *cell) in enumerate(moves))
    return Replay(layout, tuple(timed), lives=lives)


def uses_after_the_start(*moves, lives=1):
    first, *rest = split_clicks(replay_of(START, *moves, lives=lives)).uses
    assert first == "useful"
    return rest


def test_a_flag_is_useful_once_a_chord_opens_cells_with_it():
    moves = ("flag", 0, 0), ("flag", 0, 4), ("chord", 0, 1)
    assert uses_after_the_start(*moves) == ["useful", "unused-flag", "useful"]


def test_only_the_planting_that_the_chord_found_is_useful():
    moves = [("flag", 0, 0)] * 3 + [("chord", 0, 1), ("flag", 0, 0)]
    unused = "unused-flag"
    assert uses_after_the_start(*moves) == [unused, unused, "useful", "useful", unused]


def test_a_chord_that_opens_nothing_uses_no_flag():
    moves = ("flag", 0, 0), ("flag", 1, 0), ("chord", 0, 1)
    assert uses_after_the_start(*moves) == ["unused-flag", "unused-flag", "empty-chord"]


def test_a_repeated_chord_and_one_on_a_covered_cell_are_empty():
    moves = ("flag", 0, 0), ("chord", 0, 1), ("chord", 0, 1), ("chord", 2, 4)
    assert uses_after_the_start(*moves)[2:] == ["empty-chord"] * 2


@pytest.mark.parametrize("kind", MoveKind)
def test_any_click_on_a_number_with_no_flag_beside_it_is_on_an_open_cell(kind):
    assert uses_after_the_start((kind, 0, 1)) == ["on-open-cell"]


def test_a_reveal_that_a_flag_blocks_is_wasted():
    assert uses_after_the_start(("flag", 0, 0), ("reveal", 0, 0)) == ["unused-flag", "on-flag"]


def test_a_chord_on_a_mine_that_went_off_needs_no_flag():
    assert uses_after_the_start(("reveal", 0, 0), ("chord", 0, 1), lives=3) == ["useful"] * 2


def test_travel_runs_through_every_click_up_to_the_end_of_the_game():
    clicks = split_clicks(replay_of(START, ("flag", 2, 1), ("reveal", 0, 4), ("reveal", 2, 0)))
    assert clicks.travel == pytest.approx(2 + 13**0.5)
    assert (clicks.counts, clicks.wasted) == ({"useful": 2, "unused-flag": 1}, 1)


def test_a_game_with_no_move_has_no_clicks():
    clicks = split_clicks(replay_of())
    assert (clicks.uses, clicks.wasted, clicks.travel) == ((), 0, 0)


def test_the_fewest_clicks_waste_none():
    layout = Layout.seeded(Size.parse("expert"), "thrift", (3, 3))
    moves = fewest_clicks(layout)
    assert split_clicks(replay_of(*moves, layout=layout)).counts == {"useful": len(moves)}
