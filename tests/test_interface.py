"""What a programmer meets first, slips included."""

import json

import pytest

from minewise import Game, InputError, Layout, Size, best_move, explain, no_guess_field, solve
from tests.cli.commands import output_of


def test_a_generated_fields_json_makes_a_game():
    field = json.loads(output_of("generate", "beginner", "--json", "--seed", "a"))
    game = Game.from_layout(Layout(Size.parse("beginner"), field["mine_cells"]))
    assert game.reveal(*field["start"]).opened
    assert game.layout.bbbv == field["bbbv"]


def test_a_slip_is_named():
    game = Game(Size.parse("beginner"), "a")
    for ask in (solve, explain, best_move):
        with pytest.raises(TypeError, match=r"game\.position, not Game"):
            ask(game)
    with pytest.raises(TypeError, match=r"Size\.parse"):
        no_guess_field("expert", "a")
    with pytest.raises(InputError, match="reveal, flag or chord"):
        game.play("dig", 0, 0)


def test_help_has_its_short_option():
    assert "selfplay" in output_of("-h")
    assert "--mines" in output_of("solve", "-h")
