"""Fair games: whether a move must hit a mine, a layout that agrees, and the safe moves ahead."""

from minewise.solver.fair.ahead import SafeOnce, safe_ahead
from minewise.solver.fair.layouts import layout_for
from minewise.solver.fair.ruling import Ruling, ruling_on

__all__ = ["Ruling", "SafeOnce", "layout_for", "ruling_on", "safe_ahead"]
