"""A chord beside every count of flags, always with a cell left that it could open."""

import pytest

from minewise.rules import Outcome
from tests.drawing import game_from


@pytest.mark.parametrize("flags", range(6))
def test_a_chord_needs_exactly_its_number_of_flags(flags):
    game = game_from("""
        * * . . *
        . 2 . . .
        . . . . *
        * . . * *
    """)
    for cell in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2)][:flags]:
        game.flag(*cell)
    before, outcome = game.position, game.chord(1, 1)
    if flags == 2:
        assert set(outcome.opened) == {(0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)}
    else:
        assert (outcome, game.position) == (Outcome(), before)
