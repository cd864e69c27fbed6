"""Numbers and cells in plain words."""

from collections.abc import Collection, Iterable

from minewise.rules import Cell, Position, cell_name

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


def extent(cells: Iterable[Cell]) -> str:
    """The rows and the columns over which some cells lie."""

    def span(noun: str, lines: tuple[int, ...]) -> str:
        first, last = min(lines) + 1, max(lines) + 1
        return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"

    rows, columns = zip(*cells, strict=True)
    return f"{span('row', rows)}, {span('column', columns)}"


def number_names(position: Position, clues: Collection[Cell]) -> dict[Cell, str]:
    """What to call each of some numbers: "the 2", or among equals "the left 1"."""

    def name(clue: Cell) -> str:
        number = position.number(clue)
        equals = [each for each in clues if position.number(each) == number]
        if len(equals) == 1:
            return f"the {number}"
        for axis, (first, last) in enumerate((("upper", "lower"), ("left", "right"))):
            line = sorted({each[axis] for each in equals})
            if len(line) == len(equals) <= 3:
                side = {line[0]: first, line[-1]: last}.get(clue[axis], "middle")
                return f"the {side} {number}"
        return f"the {number} at {cell_name(clue)}"

    return {clue: name(clue) for clue in clues}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*whole: str) -> str:
    """Whole messages, one after another. Empty ones are left out."""
    return " ".join(filter(None, whole))
