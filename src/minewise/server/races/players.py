"""A player's id."""

import hashlib


def player_id(token: str) -> str:
    """Logs hold this, and never the secret token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
