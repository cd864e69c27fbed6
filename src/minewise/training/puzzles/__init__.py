"""Rated puzzles: how hard one is, how to make one, and the player's own rating."""
