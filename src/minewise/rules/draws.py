"""Seeded random draws that are the same in Python, in every browser and in every release.

Four 32-bit words take the text of the key one UTF-16 unit at a time, and are stirred with the
add-rotate-xor step of Chris Doty-Humphrey's SFC generator. docs/formats.md specifies it. Changing
anything here changes every seeded field that players have shared.
"""

import struct

_WORD = 1 << 32
_MASK = _WORD - 1


class Draws:
    """The stream of draws that a key stands for."""

    def __init__(self, key: str) -> None:
        self._a, self._b, self._c, self._count = 0x4D696E65, 0x77697365, 0x9E3779B9, 1
        for (unit,) in struct.iter_unpack("<H", key.encode("utf-16-le", "surrogatepass")):
            self._a ^= unit
            self._skip(3)
        self._skip(16)

    def word(self) -> int:
        """The next 32 bits."""
        a, b, c = self._a, self._b, self._c
        word = (a + b + self._count) & _MASK
        self._count = (self._count + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c * 9) & _MASK
        self._c = (((c << 21) | (c >> 11)) + word) & _MASK
        return word

    def below(self, bound: int) -> int:
        """One of 0 to bound - 1, each equally likely."""
        # The words past the last whole multiple of the bound would favour the low numbers.
        fair = _WORD - _WORD % bound
        while (word := self.word()) >= fair:
            pass
        return word % bound

    def _skip(self, words: int) -> None:
        for _ in range(words):
            self.word()
