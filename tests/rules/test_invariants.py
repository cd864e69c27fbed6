from hypothesis import given, settings
from hypothesis import strategies as st

from minewise.rules import Game, MoveKind, Position
from tests.rules import reference
from tests.rules.strategies import cells_of, starts


@st.composite
def plays(draw):
    """A game after its first reveal, and moves that spare most mines so that it lasts."""
    size, seed, first = draw(starts())
    game = Game(size, seed)
    game.reveal(*first)
    move = st.tuples(st.sampled_from(MoveKind), cells_of(size), st.integers(0, 9))
    moves = [
        (MoveKind.FLAG if care and cell in game.layout.mines else kind, cell)
        for kind, cell, care in draw(st.lists(move, min_size=15, max_size=40))
    ]
    return game, moves


def where(position, holds):
    return {cell for cell in reference.cells(position.size) if holds(position, cell)}


def is_open(position, cell):
    return position.number(cell) is not None


@settings(max_examples=50)
@given(plays())
def test_the_position_the_counter_and_the_status_agree_with_the_layout(play):
    game, moves = play
    for kind, cell in moves:
        game.play(kind, *cell)
        position, layout = game.position, game.layout
        opened, exploded = where(position, is_open), where(position, Position.is_exploded)
        assert all(position.number(at) == reference.number(layout, at) for at in opened)
        assert exploded <= layout.mines
        assert not opened & layout.mines
        assert 0 <= game.mines_left == game.size.mines - len(where(position, Position.is_flagged))
        cleared = len(opened) == game.size.area - game.size.mines
        assert game.status == ("lost" if exploded else "won" if cleared else "playing")


@settings(max_examples=50)
@given(plays())
def test_a_move_opens_exactly_what_the_slow_reference_opens(play):
    game, moves = play
    for kind, cell in moves:
        before, block = game.position, reference.block(game.size, cell)
        covered, flags = where(before, Position.is_covered), where(before, Position.is_flagged)
        aimed = set()
        if kind == "reveal":
            aimed = {cell}
        elif kind == "chord" and before.number(cell) == len(block & flags):
            aimed = block
        targets = set() if game.is_over else aimed & covered
        closed = set(reference.cells(game.size)) - covered
        expected = reference.spread(game.layout, targets, closed)

        outcome = game.play(kind, *cell)

        assert sorted(outcome.exploded) == sorted(expected & game.layout.mines)
        assert sorted(outcome.opened) == sorted(expected - game.layout.mines)
        assert where(game.position, is_open) == where(before, is_open) | set(outcome.opened)
