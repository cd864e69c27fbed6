"""Ranked games, leaderboards and ratings. A server with no profiles never imports this package."""
