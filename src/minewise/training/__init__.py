"""Finds a player's weaknesses over many games, and trains them with cards and puzzles."""
