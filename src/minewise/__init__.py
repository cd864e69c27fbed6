"""Minesweeper as a library. The names exported here are the public interface."""

from minewise.rules import Game, InputError, Layout, MoveKind, Outcome, Position, Size, Status
from minewise.solver import (
    Deduction,
    Grade,
    NoFieldError,
    NoGuessField,
    NoLayoutError,
    Odds,
    Technique,
    best_move,
    explain,
    fewest_clicks,
    no_guess_field,
    solve,
)

__all__ = [
    "Deduction",
    "Game",
    "Grade",
    "InputError",
    "Layout",
    "MoveKind",
    "NoFieldError",
    "NoGuessField",
    "NoLayoutError",
    "Odds",
    "Outcome",
    "Position",
    "Size",
    "Status",
    "Technique",
    "best_move",
    "explain",
    "fewest_clicks",
    "no_guess_field",
    "solve",
]
