"""The solver playing whole games, seeing no more than a player does."""

import math
from enum import StrEnum

from minewise.rules import Draws, Game, Layout, Size, Status
from minewise.solver.guess import best_move
from minewise.solver.odds import solved_engine


class Start(StrEnum):
    """The two ways to begin for which win rates are published."""

    CLASSIC = "classic"
    """In a corner, with only that cell kept clear."""
    MODERN = "modern"
    """At (3, 3), with its neighbours kept clear too."""


def begun_game(size: Size, seed: str, start: Start) -> Game:
    modern = start == Start.MODERN
    first = (min(3, size.height - 1), min(3, size.width - 1)) if modern else (0, 0)
    game = Game.from_layout(Layout.drawn(size, first, Draws(seed).below, opening=modern))
    game.reveal(*first)
    return game


def wins_game(size: Size, seed: str, start: Start) -> bool:
    game = begun_game(size, seed, start)
    while not game.is_over:
        position = game.position
        for cell in solved_engine(position).certain(0) or [best_move(position)]:
            assert cell, "a game that is not over has a cell to open"
            game.reveal(*cell)
    return game.status == Status.WON


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of the win rate."""
    z = 1.959964
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - reach, 0), min(middle + reach, 1)
