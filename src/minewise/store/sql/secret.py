"""A device's secret, a link and a recovery key are all this one kind of text."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field
from typing import Self

# A recovery key is copied by hand, so there is no I, L, O or U, and look-alikes are forgiven.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011")
_ID_LENGTH, _LENGTH = 12, 36


@dataclass(frozen=True)
class Secret:
    """Its first 12 signs find its row. The other 24, or 120 bits, are kept only as a hash."""

    text: str = field(repr=False)

    @classmethod
    def new(cls) -> Self:
        return cls("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))

    @classmethod
    def read(cls, typed: str) -> Self:
        """In any case, and with spaces, dashes or quotes. What is left may match nothing."""
        return cls(
            "".join(sign for sign in typed.upper().translate(_AS_MEANT) if sign in _ALPHABET)
        )

    @property
    def id(self) -> str:
        return self.text[:_ID_LENGTH]

    @property
    def hash(self) -> bytes:
        return hashlib.sha256(self.text.encode()).digest()

    @property
    def in_groups(self) -> str:
        return "-".join(self.text[at : at + 4] for at in range(0, _LENGTH, 4))

    def matches(self, stored_hash: bytes) -> bool:
        return hmac.compare_digest(self.hash, stored_hash)
