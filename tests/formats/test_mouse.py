import pytest

from minewise.formats.mouse import Event, Setup, replay_from
from minewise.rules import InputError
from tests.drawing import layout_from
from tests.formats.makers import LAYOUT

PLACES = {"open": (8, 8), "mine": (24, 8), "safe": (8, 24), "off": (-1, 8), "past": (80, 8)}


def moves(script, **setup):
    """What follows a first reveal at `open`. A place in the script moves the pointer there."""
    events, place = [], "open"
    for word in f"lc lr {script}".split():
        if word in PLACES:
            place = word
        else:
            events.append(Event(0, word, *PLACES[place]))
    names = {(y // 16, x // 16): name for name, (x, y) in PLACES.items()}
    made = replay_from(LAYOUT, events, Setup(**setup), "").moves[1:]
    return ", ".join(f"{move.kind} {names[move.cell]}" for move in made)


@pytest.mark.parametrize(
    ("script", "made"),
    [
        ("mine lc safe lr", "reveal safe"),
        ("mine rc safe rr", "flag mine"),
        ("mine pf", "flag mine"),
        ("lc lr", "reveal open"),
        ("rc rr", "flag open"),
        ("mc mr", "chord open"),
        ("lc rc lr rr", "chord open"),
        ("lc rc rr safe lr", "chord open"),
        ("rc lc rr lr", "chord open"),
        ("lc cc rr lr", "chord open"),
        ("rc cc lr rr", "chord open"),
        ("lc rc rr rc rr lr", "chord open, chord open"),
        ("rc lc lr lc lr rr", "chord open, chord open"),
        ("mine rc open lc lr rr", "flag mine, chord open"),
        ("lc rc rr lr safe lc lr", "chord open, reveal safe"),
        ("sc lr safe lc lr", "chord open, reveal safe"),
        ("safe l l mine r r open m m", "reveal safe, flag mine, chord open"),
        ("safe lc off lr rc rr past mc mr lc lr", ""),
        ("off lc mine rc open rr lr", "chord open"),
        ("mine lc lr safe lc lr", "reveal mine"),
    ],
)
def test_buttons_make_moves(script, made):
    assert moves(script) == made


def test_a_question_mark_takes_a_click_of_its_own_to_clear():
    assert moves("mine" + " rc rr" * 6).count("flag") == 6
    assert moves("mine" + " rc rr" * 6, question_marks=True).count("flag") == 4
    assert moves("mt mine" + " rc rr" * 6).count("flag") == 4


def test_a_left_click_on_a_number_chords_only_where_the_program_did_that():
    assert moves("lc lr safe lc lr", left_click_chords=True) == "chord open, reveal safe"


def test_time_runs_from_the_first_cell_opened_and_never_backwards():
    events = [(-900, "pf", 24, 8), (-800, "lr", 24, 8), (70, "lr", 8, 8), (570, "lr", 8, 24)]
    events += [(300, "lr", 24, 24)]
    replay = replay_from(LAYOUT, map(Event._make, events), Setup(), "")
    assert [move.time_ms for move in replay.moves] == [0, 0, 0, 500, 500]


def test_cells_follow_from_the_size_in_pixels():
    (move,) = replay_from(LAYOUT, [Event(0, "lr", 95, 48)], Setup(cell_pixels=24), "").moves
    assert move.cell == (2, 3)


def test_a_field_with_no_safe_cell_is_no_game():
    with pytest.raises(InputError, match="Every cell is a mine"):
        replay_from(layout_from("* *"), [], Setup(), "")
