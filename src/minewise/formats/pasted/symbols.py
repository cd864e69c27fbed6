"""What each symbol of a paste stands for.

Every way to read the doubtful symbols is scored by how much of the field it makes odd: a number
that cannot be met, a flag too many or far from any number, an empty cell beside a covered one. A
reading is taken only if all others are clearly odder.
"""

import math
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from itertools import product

from minewise.rules import COVERED, EXPLODED, FLAGGED, InputError, Position, Size, cell_name


class Meaning(StrEnum):
    COVERED = "covered"
    EMPTY = "empty"
    FLAG = "flag"
    MINE = "mine"
    """One that went off. Unlike a flag, it is taken as proof."""


Meanings = dict[str, Meaning]

NUMBERS = frozenset("012345678")
_STATES = dict(zip(Meaning, (COVERED, 0, FLAGGED, EXPLODED), strict=True))
_ANY = (Meaning.COVERED, Meaning.EMPTY, Meaning.FLAG)
_USES = {
    symbol: meanings
    for symbols, meanings in {
        "HUI?❓❔": (Meaning.COVERED,),
        "FM!🚩⚑⚐⛳❌": (Meaning.FLAG,),
        "💥": (Meaning.MINE,),
        "X*#@💣": (Meaning.COVERED, Meaning.FLAG),
        " .-_·■□▓▒░█◻◼⬜⬛🟦🟩🟫": (Meaning.COVERED, Meaning.EMPTY),
        "OB": _ANY,
    }.items()
    for symbol in symbols
}
# Beside another symbol for mines, these show how a game ended.
_ENDINGS = {"!": Meaning.MINE, "X": Meaning.MINE, "@": Meaning.COVERED, "💣": Meaning.COVERED}
_MOST_SYMBOLS = 8
_MOST_READINGS = 250
_UNMET, _SHARED = 3, 12


def checked(meanings: Mapping[str, str]) -> Meanings:
    for symbol, meaning in meanings.items():
        if meaning not in tuple(Meaning):
            raise InputError(
                f"{symbol[:20]!r} cannot mean {meaning[:20]!r}. Use covered, empty, flag or mine."
            )
    return {symbol: Meaning(meaning) for symbol, meaning in meanings.items()}


def is_known(symbol: str) -> bool:
    return symbol in NUMBERS or symbol.upper() in _USES


def given_for(symbol: str, given: Meanings) -> Meaning | None:
    return given.get(symbol) or given.get(symbol.swapcase())


def position_of(rows: list[str], meanings: Meanings, mines: int) -> Position:
    states = {number: int(number) for number in NUMBERS}
    states |= {symbol: _STATES[meaning] for symbol, meaning in meanings.items()}
    cells = bytes(states[symbol] for row in rows for symbol in row)
    return Position(Size(len(rows[0]), len(rows), mines), cells)


def interpret(rows: list[str], given: Meanings) -> tuple[Meanings, dict[str, list[Meaning]]]:
    """The likeliest meanings, and for the symbols that are still in doubt, all that they may be."""
    counts = Counter("".join(rows))
    symbols = [symbol for symbol, _ in counts.most_common() if symbol not in NUMBERS]
    options = [_options(symbol, symbols, given) for symbol in symbols]
    readings = 1
    for at, (symbol, meanings) in enumerate(zip(symbols, options, strict=True)):
        readings *= len(meanings)
        if at >= _MOST_SYMBOLS or readings > _MOST_READINGS:
            raise _too_many(rows, symbol)
    surroundings = _surroundings(rows)
    candidates = [dict(zip(symbols, each, strict=True)) for each in product(*options)]
    scores = [_oddness(each, surroundings, "0" in counts) for each in candidates]
    limit = 2 * min(scores) + 2
    ranked = sorted(range(len(scores)), key=scores.__getitem__)
    rivals = [_with_endings(candidates[at], given) for at in ranked if scores[at] <= limit]
    left = {symbol: list(dict.fromkeys(each[symbol] for each in rivals)) for symbol in symbols}
    return rivals[0], {symbol: meanings for symbol, meanings in left.items() if len(meanings) > 1}


def _options(symbol: str, symbols: list[str], given: Meanings) -> tuple[Meaning, ...]:
    if meaning := given.get(symbol) or (
        symbol.swapcase() not in symbols and given_for(symbol, given)
    ):
        return (meaning,)
    present = set(map(str.upper, symbols))
    if symbol == "#":
        return (Meaning.FLAG if "U" in present else Meaning.COVERED,)
    if symbol == "*" and ("#" in present or present == set("*X.")):
        return (Meaning.FLAG,)
    return _USES.get(symbol.upper(), _ANY)


def _too_many(rows: list[str], symbol: str) -> InputError:
    place = cell_name(divmod("".join(rows).index(symbol), len(rows[0])))
    return InputError(
        f"There are too many kinds of symbol for a field, such as {symbol!r} at {place}."
    )


def _surroundings(rows: list[str]) -> Counter[tuple[str, str]]:
    """How often each symbol occurs with each mix of symbols around it, all numbers as one."""
    cells = "".join(rows)
    others = ["0" if symbol in NUMBERS else symbol for symbol in cells]
    around = Size(len(rows[0]), len(rows), 0).around
    return Counter(
        (symbol, "".join(sorted([others[at] for at in near])))
        for symbol, near in zip(cells, around, strict=True)
    )


def _oddness(meanings: Meanings, surroundings: Counter[tuple[str, str]], has_zero: bool) -> int:
    # Each meaning's initial stands for it.
    initials = str.maketrans({symbol: meaning[0] for symbol, meaning in meanings.items()})
    odd = overflagged = 0
    for (symbol, near), times in surroundings.items():
        near = near.translate(initials)
        marked, covered = near.count("f") + near.count("m"), near.count("c")
        if symbol in NUMBERS:
            overflagged += times * (marked > int(symbol))
            odd += times * _UNMET * (int(symbol) > marked + covered)
        elif meanings[symbol] == Meaning.EMPTY:
            odd += times * bool(marked or covered)
        elif meanings[symbol] == Meaning.FLAG:
            odd += times * ("0" not in near)
    # A player who has flagged all that is left is stuck on one wrong flag, beside up to 8 numbers.
    odd += overflagged if Meaning.COVERED in meanings.values() else 1 + math.ceil(overflagged / 8)
    # Writers have one symbol for each meaning. Of a symbol that none is known to use, a slip of
    # the finger is as likely as a meaning of its own.
    used = [(Meaning.EMPTY, "0")] * has_zero + [
        (meaning, symbol.upper())
        for symbol, meaning in meanings.items()
        if symbol.upper() in _USES and not _is_extra(symbol, meanings)
    ]
    return odd + _SHARED * (len(set(used)) - len({meaning for meaning, _ in used}))


def _is_extra(symbol: str, meanings: Meanings) -> bool:
    """Whether it is one that dialects use beside another of the same meaning."""
    if meanings[symbol] == Meaning.FLAG:
        return symbol.upper() in "!X@💣❌" or (symbol == "#" and "U" in map(str.upper, meanings))
    return symbol in "?❓❔Ii" and any(other.upper() in "HU⬜" for other in meanings)


def _with_endings(meanings: Meanings, given: Meanings) -> Meanings:
    flags = [symbol for symbol, meaning in meanings.items() if meaning == Meaning.FLAG]
    if all(symbol.upper() in _ENDINGS for symbol in flags):
        return meanings
    endings = (each for each in flags if each.upper() in _ENDINGS and not given_for(each, given))
    return meanings | {symbol: _ENDINGS[symbol.upper()] for symbol in endings}
