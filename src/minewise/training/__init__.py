"""Many games: what to gain where, cards, puzzles and ratings."""
