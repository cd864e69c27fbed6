"""What names a race, a socket and a player in a log."""

import hashlib
import secrets

# Nothing that is easily taken for another sign, and no vowel to spell a word with.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def new_link() -> int:
    return secrets.randbits(40)


def player_id(token: str) -> str:
    """Logs hold this, and never the secret token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def read_code(text: str) -> str | None:
    """The code as people type it: in any case, and with spaces or dashes."""
    code = "".join(text.upper().replace("-", " ").split())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
