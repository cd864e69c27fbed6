"""Numbers and cells in plain words."""

from collections.abc import Collection, Iterable

from minewise.coach.messages import names
from minewise.coach.messages.plural import Plural
from minewise.rules import Cell, Position, cell_name

_MOST_LISTED = 4


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def spelled(count: int) -> str:
    return names.COUNTS[count] if count < len(names.COUNTS) else str(count)


def with_count(message: Plural, count: int) -> str:
    """The message for this count, which it names as `{count}`, or `{Count}` to begin a sentence."""
    return message.format(count, count=spelled(count), Count=capitalised(spelled(count)))


def joined(parts: Iterable[str], between: str = ", ") -> str:
    *others, last = parts
    return names.LIST.format(others=between.join(others), last=last) if others else last


def places(cells: Iterable[Cell]) -> str:
    """Where some cells are; of many, only the first few."""
    listed = [cell_name(cell) for cell in sorted(cells)]
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED - 1 :] = [names.MORE.format(count=len(listed) - _MOST_LISTED + 1)]
    return joined(listed, "; ")


def extent(cells: Iterable[Cell]) -> str:
    """The rows and the columns over which some cells lie."""

    def span(lines: tuple[int, ...], one: str, several: str) -> str:
        first, last = min(lines) + 1, max(lines) + 1
        return (one if first == last else several).format(first=first, last=last)

    rows, columns = zip(*cells, strict=True)
    return names.AREA.format(
        rows=span(rows, names.ROW, names.ROWS), columns=span(columns, names.COLUMN, names.COLUMNS)
    )


def number_names(position: Position, clues: Collection[Cell]) -> dict[Cell, str]:
    """What to call each of some numbers: "the 2", or among equals "the left 1"."""

    def name(clue: Cell) -> str:
        number = position.number(clue)
        equals = [each for each in clues if position.number(each) == number]
        if len(equals) == 1:
            return names.NUMBER.format(number=number)
        for axis, (first, last) in enumerate(names.NUMBER_ENDS):
            line = sorted({each[axis] for each in equals})
            if len(line) == len(equals) <= 3:
                side = {line[0]: first, line[-1]: last}.get(clue[axis], names.NUMBER_MIDDLE)
                return side.format(number=number)
        return names.NUMBER_AT.format(number=number, place=cell_name(clue))

    return {clue: name(clue) for clue in clues}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*whole: str) -> str:
    """Whole messages, one after another. Empty ones are left out."""
    return " ".join(filter(None, whole))


def seconds(ms: float) -> str:
    """No finer than a wait can be told: 0.4 s, 12 s."""
    if 0 < ms < 50:
        return "under 0.1 s"
    return f"{ms / 1000:,.{1 if ms < 9950 else 0}f} s"
