"""Stand-ins from Unicode's private planes, so that every cell of a row is one character.

A cell such as `-1` or `10` gets one. So does a symbol that the player has named, if it would
otherwise be dropped as punctuation.
"""

import re

CODE = re.compile(r"-[1-9]|[1-9][0-9]")

_CODE_ZERO = 0x100010
_FIRST_SYMBOL = 0xF0000


def packed(cell: str) -> str:
    """The stand-in of a number code. Any other cell stays as it is."""
    return chr(_CODE_ZERO + int(cell)) if CODE.fullmatch(cell) else cell


def protected(symbol: str) -> str:
    return chr(_FIRST_SYMBOL + ord(symbol)) if ord(symbol) < 0xFFFE else symbol


def spelled(symbol: str) -> str:
    """The symbol as the player wrote it."""
    if -9 <= (code := ord(symbol) - _CODE_ZERO) <= 99:
        return str(code)
    return chr(ord(symbol) - _FIRST_SYMBOL) if 0 <= ord(symbol) - _FIRST_SYMBOL < 0xFFFE else symbol
