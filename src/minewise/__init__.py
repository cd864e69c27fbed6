"""Minesweeper as a library. The names exported here are the public interface."""

from minewise.rules import Game, InputError, Layout, MoveKind, Outcome, Position, Size, Status

__all__ = ["Game", "InputError", "Layout", "MoveKind", "Outcome", "Position", "Size", "Status"]
