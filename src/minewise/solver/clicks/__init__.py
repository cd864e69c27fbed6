"""The fewest clicks that win a layout. Unlike the rest of the solver, this knows the mines."""

from minewise.solver.clicks.fewest import fewest_clicks

__all__ = ["fewest_clicks"]
