"""Deductions with reasons, exact odds, guesses, no-guess fields and the fewest clicks."""

from minewise.solver.clicks import fewest_clicks
from minewise.solver.conflict import NoLayoutError
from minewise.solver.deduction import Deduction, Technique
from minewise.solver.guess import best_move, is_coin_toss
from minewise.solver.kernel.memory import COMPILED
from minewise.solver.no_guess import Grade, NoFieldError, NoGuessField, no_guess_field
from minewise.solver.odds import Odds, solve
from minewise.solver.reasons import explain

__all__ = [
    "COMPILED",
    "Deduction",
    "Grade",
    "NoFieldError",
    "NoGuessField",
    "NoLayoutError",
    "Odds",
    "Technique",
    "best_move",
    "explain",
    "fewest_clicks",
    "is_coin_toss",
    "no_guess_field",
    "solve",
]
