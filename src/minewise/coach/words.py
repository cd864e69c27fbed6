"""Numbers and cells in plain words."""

from collections.abc import Iterable

from minewise.rules import Cell, cell_name

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOST_LISTED = 4


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def spelled(count: int) -> str:
    return _SMALL[count] if count < len(_SMALL) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'' if count == 1 else 's'}"


def joined(parts: Iterable[str], between: str = ", ") -> str:
    *others, last = parts
    return f"{between.join(others)} and {last}" if others else last


def places(cells: Iterable[Cell]) -> str:
    """Where some cells are; of many, only the first few."""
    names = [cell_name(cell) for cell in sorted(cells)]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return joined(names, "; ")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
