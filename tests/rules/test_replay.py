import pytest
from hypothesis import given
from hypothesis import strategies as st

from minewise.rules import FLAGGED, Game, InputError, Layout, Move, MoveKind, Outcome, Replay
from tests.drawing import layout_from
from tests.rules.strategies import cells_of, starts

REVEAL, FLAG, CHORD = MoveKind


def turns(drawing, *moves, lives=1):
    timed = tuple(Move(100 * at, kind, cell) for at, (kind, cell) in enumerate(moves))
    return list(Replay(layout_from(drawing), timed, lives=lives).turns())


def endings(*arguments, **options):
    return [turn.ending for turn in turns(*arguments, **options)]


def test_each_turn_has_its_move_and_the_positions_on_both_sides():
    first, second, third = turns("* . . *", (REVEAL, (0, 1)), (FLAG, (0, 0)), (CHORD, (0, 1)))
    shown = [first.before, first.after, second.after, third.after]
    assert [position.to_text().split()[1] for position in shown] == ["HHHH", "H1HH", "F1HH", "F11H"]
    assert (second.before, third.before) == (first.after, second.after)
    assert (third.move, third.outcome.opened) == (Move(200, CHORD, (0, 1)), ((0, 2),))
    assert [first.ending, second.ending, third.ending] == ["unfinished", "unfinished", "win"]


def test_moves_after_the_end_are_not_played():
    assert endings("* . .", (REVEAL, (0, 2)), (REVEAL, (0, 0))) == ["win"]
    assert endings("* . .", (REVEAL, (0, 0)), (REVEAL, (0, 2))) == ["loss"]


@pytest.mark.parametrize(
    "wasted",
    [(REVEAL, (0, 1)), (REVEAL, (0, 3)), (FLAG, (0, 1)), (CHORD, (0, 1)), (CHORD, (0, 2))],
)
def test_a_wasted_click_is_a_turn_that_changes_nothing(wasted):
    *_, turn = turns("* . . *", (REVEAL, (0, 1)), (FLAG, (0, 3)), wasted)
    assert (turn.move.kind, turn.after, turn.outcome) == (wasted[0], turn.before, Outcome())


def test_flags_are_not_capped_and_a_second_click_lifts_one():
    played = turns("* . .", (FLAG, (0, 0)), (FLAG, (0, 1)), (FLAG, (0, 0)))
    assert [turn.after.cells.count(FLAGGED) for turn in played] == [1, 2, 1]


def test_a_move_costs_one_life_however_many_mines_it_sets_off():
    wrong_chord = [(REVEAL, (0, 1)), (FLAG, (1, 0)), (FLAG, (1, 2)), (CHORD, (0, 1))]
    *_, chord, last = turns("* . * * \n . . . .", *wrong_chord, (REVEAL, (0, 3)), lives=2)
    assert (len(chord.outcome.exploded), chord.ending, last.ending) == (2, "unfinished", "loss")


def test_with_a_life_left_a_game_can_be_won_after_a_mine():
    assert endings("* . .", (REVEAL, (0, 0)), (REVEAL, (0, 2)), lives=3) == ["unfinished", "win"]


@given(starts(), st.data())
def test_a_replay_goes_as_the_game_went(start, data):
    layout = Layout.seeded(*start)
    game, moves, outcomes = Game.from_layout(layout), [], []
    clicks = st.tuples(st.sampled_from(MoveKind), cells_of(layout.size))
    for kind, cell in [(REVEAL, start[2]), *data.draw(st.lists(clicks, max_size=20))]:
        if not game.is_over and not (outcome := game.play(kind, *cell)).refused:
            moves.append(Move(0, kind, cell))
            outcomes.append(outcome)
    played = list(Replay(layout, tuple(moves)).turns())
    assert [turn.outcome for turn in played] == outcomes
    assert played[-1].ending == {"won": "win", "lost": "loss", "playing": "unfinished"}[game.status]


@pytest.mark.parametrize(
    ("moves", "lives", "message"),
    [
        ((Move(0, REVEAL, (0, 3)),), 1, r"Cell \(0, 3\) is off the field"),
        ((Move(0, FLAG, (0, 0)),) * 100_001, 1, "limit of 100,000 moves"),
        ((Move(0, "dig", (0, 0)),), 1, "'dig' is not a move"),
        ((), 0, "at least one life"),
    ],
    ids=["cell", "length", "kind", "lives"],
)
def test_a_replay_that_cannot_be_played_is_refused(moves, lives, message):
    with pytest.raises(InputError, match=message):
        Replay(layout_from("* . ."), moves, lives=lives)
