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
from string import ascii_lowercase, ascii_uppercase
from typing import TypeVar

from minewise.formats.pasted.contradiction import has_contradiction
from minewise.formats.pasted.lines import in_rows
from minewise.formats.pasted.stand_ins import packed, spelled
from minewise.rules import COVERED, EXPLODED, FLAGGED, InputError, Position, Size, cell_name


class Meaning(StrEnum):
    COVERED = "covered"
    EMPTY = "empty"
    FLAG = "flag"
    MINE = "mine"
    """One that went off. Unlike a flag, it is taken as proof."""


Meanings = dict[str, Meaning]
_Value = TypeVar("_Value")

NUMBERS = frozenset("012345678")
MINE_SYMBOLS = frozenset(["*", "x", "X", "@", "💣", "9", packed("-1")])
"""Those that show the mines of a layout."""
_STATES = dict(zip(Meaning, (COVERED, 0, FLAGGED, EXPLODED), strict=True))
_ANY = (Meaning.COVERED, Meaning.EMPTY, Meaning.FLAG)
_USES = {
    symbol: meanings
    for symbols, meanings in {
        "HUI?❓❔": (Meaning.COVERED,),
        "FM!🚩⚑⚐⛳❌": (Meaning.FLAG,),
        "💥": (Meaning.MINE,),
        "X*#@💣": (Meaning.COVERED, Meaning.FLAG),
        " .-_\u2013\u2014•·■□▓▒░█◻◼⬜⬛🟦🟩🟫": (Meaning.COVERED, Meaning.EMPTY),
        "".join(map(packed, ("-1", "-2", "-3"))): (Meaning.COVERED, Meaning.FLAG),
        "OB": _ANY,
    }.items()
    for symbol in symbols
}
# Beside another symbol for mines, these show how a game ended.
_ENDINGS = {"!": Meaning.MINE, "X": Meaning.MINE, "@": Meaning.COVERED, "💣": Meaning.COVERED}
_METASWEEPER = {
    **dict.fromkeys(map(packed, ("10", "12", "16", "18")), Meaning.COVERED),
    **dict.fromkeys(map(packed, ("11", "14")), Meaning.FLAG),
    packed("15"): Meaning.MINE,
}
_NUMBER = "\0"
_MOST_SLIPS = 5
_MOST_SYMBOLS = 8
_MOST_READINGS = 250
_UNMET, _SHARED = 3, 12


def checked(meanings: Mapping[str, str]) -> Meanings:
    for symbol, meaning in meanings.items():
        if meaning not in tuple(Meaning):
            raise InputError(
                f"{symbol[:20]!r} cannot mean {meaning[:20]!r}. Use covered, empty, flag or mine."
            )
    return {in_rows(symbol): Meaning(meaning) for symbol, meaning in meanings.items()}


def is_known(symbol: str) -> bool:
    return symbol in NUMBERS or symbol.upper() in _USES or symbol in _METASWEEPER


def cell_names(text: str) -> str:
    """The letters that name covered cells: A, B, C and so on, each used once."""
    for alphabet in (ascii_uppercase, ascii_lowercase):
        names = ""
        for letter in alphabet:
            if text.count(letter) == 1:
                names += letter
            # The names may pass over a letter that is a symbol, or that looks like a digit.
            elif letter not in "FHIOXfhilox":
                break
        if names[:2].upper() == "AB":
            return names
    return ""


def given_for(symbol: str, given: Meanings) -> Meaning | None:
    return given.get(symbol) or given.get(symbol.swapcase())


def as_written(by_symbol: Mapping[str, _Value]) -> dict[str, _Value]:
    return {spelled(symbol): value for symbol, value in by_symbol.items()}


def position_of(rows: list[str], meanings: Meanings, mines: int) -> Position:
    states = {number: int(number) for number in NUMBERS}
    states |= {symbol: _STATES[meaning] for symbol, meaning in meanings.items()}
    cells = bytes(states[symbol] for row in rows for symbol in row)
    return Position(Size(len(rows[0]), len(rows), mines), cells)


def interpret(rows: list[str], given: Meanings) -> tuple[Meanings, dict[str, list[Meaning]]]:
    """The likeliest meanings, and for the symbols that are still in doubt, all that they may be."""
    counts = Counter("".join(rows))
    symbols = [each for each, _ in counts.most_common() if each not in NUMBERS or each in given]
    settled = _settled(rows, symbols, given)
    options = {each: _options(each, symbols) for each in symbols if each not in settled}
    readings = 1
    for at, (symbol, meanings) in enumerate(options.items()):
        readings *= len(meanings)
        if at >= _MOST_SYMBOLS or readings > _MOST_READINGS:
            raise _too_many(rows, symbol)
    surroundings = _surroundings(rows, symbols)
    candidates = [
        dict.fromkeys(symbols, Meaning.COVERED) | settled | dict(zip(options, each, strict=True))
        for each in product(*options.values())
    ]
    has_zero = "0" in counts and "0" not in given
    # Of a rare symbol that no writer is known to use, a slip is as likely as a meaning of its own.
    meant = {each for each in symbols if each.upper() in _USES or counts[each] > _MOST_SLIPS}
    meant.difference_update(cell_names("".join(rows)))
    scores = [_oddness(each, surroundings, has_zero, meant) for each in candidates]
    limit = 2 * min(scores) + 2
    ranked = sorted(range(len(scores)), key=scores.__getitem__)
    rivals = [_with_endings(candidates[at], settled) for at in ranked if scores[at] <= limit]
    # A reading that no layout fits is never taken unasked, if one with more covered cells may fit.
    open_cells = (each for each in options if rivals[0][each] in (Meaning.EMPTY, Meaning.MINE))
    looser = rivals[0] | {each: Meaning.COVERED for each in open_cells if each != "💥"}
    if looser != rivals[0] and _is_impossible(rows, rivals[0]) and not _is_impossible(rows, looser):
        rivals.append(looser)
    left = {symbol: list(dict.fromkeys(each[symbol] for each in rivals)) for symbol in symbols}
    return rivals[0], {symbol: meanings for symbol, meanings in left.items() if len(meanings) > 1}


def _settled(rows: list[str], symbols: list[str], given: Meanings) -> Meanings:
    """The meanings that need no guess. The player's outrank all others."""
    settled = dict.fromkeys(cell_names("".join(rows)), Meaning.COVERED)
    if packed("10") in symbols and _METASWEEPER.keys() >= set(symbols):
        settled = {symbol: _METASWEEPER[symbol] for symbol in symbols}
    for symbol in symbols:
        in_other_case = symbol.swapcase() not in symbols and given_for(symbol, given)
        if meaning := given.get(symbol) or in_other_case:
            settled[symbol] = meaning
    return settled


def _is_impossible(rows: list[str], meanings: Meanings) -> bool:
    return has_contradiction(position_of(rows, meanings, 0))


def _options(symbol: str, symbols: list[str]) -> tuple[Meaning, ...]:
    present = set(map(str.upper, symbols))
    if symbol == "#":
        return (Meaning.FLAG if "U" in present else Meaning.COVERED,)
    if symbol == "*" and ("#" in present or present == set("*X.")):
        return (Meaning.FLAG,)
    return _USES.get(symbol.upper(), _ANY)


def _too_many(rows: list[str], symbol: str) -> InputError:
    place = cell_name(divmod("".join(rows).index(symbol), len(rows[0])))
    return InputError(
        f"There are too many kinds of symbol for a field, such as {spelled(symbol)!r} at {place}."
    )


def _surroundings(rows: list[str], symbols: list[str]) -> Counter[tuple[str, str]]:
    """How often each symbol occurs with each mix of symbols around it, all numbers as one."""
    cells = "".join(rows)
    others = [symbol if symbol in symbols else _NUMBER for symbol in cells]
    around = Size(len(rows[0]), len(rows), 0).around
    return Counter(
        (symbol, "".join(sorted([others[at] for at in near])))
        for symbol, near in zip(cells, around, strict=True)
    )


def _oddness(
    meanings: Meanings, surroundings: Counter[tuple[str, str]], has_zero: bool, meant: set[str]
) -> int:
    # Each meaning's initial stands for it.
    initials = str.maketrans({symbol: meaning[0] for symbol, meaning in meanings.items()})
    odd = overflagged = 0
    for (symbol, near), times in surroundings.items():
        near = near.translate(initials)
        marked, covered = near.count("f") + near.count("m"), near.count("c")
        if symbol not in meanings:
            overflagged += times * (marked > int(symbol))
            odd += times * _UNMET * (int(symbol) > marked + covered)
        elif meanings[symbol] == Meaning.EMPTY:
            odd += times * bool(marked or covered)
        elif meanings[symbol] == Meaning.FLAG:
            odd += times * (_NUMBER not in near)
    # A player who has flagged all that is left is stuck on one wrong flag, beside up to 8 numbers.
    odd += overflagged if Meaning.COVERED in meanings.values() else 1 + math.ceil(overflagged / 8)
    # Writers have one symbol for each meaning.
    used = [(Meaning.EMPTY, "0")] * has_zero + [
        (meaning, symbol.upper())
        for symbol, meaning in meanings.items()
        if symbol in meant and not _is_extra(symbol, meanings)
    ]
    return odd + _SHARED * (len(set(used)) - len({meaning for meaning, _ in used}))


def _is_extra(symbol: str, meanings: Meanings) -> bool:
    """Whether it is one that dialects use beside another of the same meaning."""
    if meanings[symbol] == Meaning.FLAG:
        return symbol.upper() in "!X@💣❌" or (symbol == "#" and "U" in map(str.upper, meanings))
    return symbol in "?❓❔Ii" and any(other.upper() in "HU⬜" for other in meanings)


def _with_endings(meanings: Meanings, settled: Meanings) -> Meanings:
    flags = [symbol for symbol, meaning in meanings.items() if meaning == Meaning.FLAG]
    if all(symbol.upper() in _ENDINGS for symbol in flags):
        return meanings
    endings = (each for each in flags if each.upper() in _ENDINGS and each not in settled)
    return meanings | {symbol: _ENDINGS[symbol.upper()] for symbol in endings}
