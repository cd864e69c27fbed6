"""One step of reasoning, told in the position's own numbers, with what to draw for it.

The words point at the drawing: clues are outlined, cells that hold a known number of mines between
them are striped, safe cells are ringed, and mines are dotted.
"""

from dataclasses import dataclass, field

from minewise.coach.words import capitalised, counted, joined, places, spelled
from minewise.rules import EXPLODED, Cell, Position
from minewise.solver import Deduction, Technique

NAMES = {
    Technique.ALL_MINES: "A number with no spare cells",
    Technique.SATISFIED: "A satisfied number",
    Technique.ONE_ONE: "The 1-1 pattern",
    Technique.ONE_TWO: "The 1-2 pattern",
    Technique.ONE_TWO_ONE: "The 1-2-1 pattern",
    Technique.ONE_TWO_TWO_ONE: "The 1-2-2-1 pattern",
    Technique.PAIR: "Comparing two numbers",
    Technique.CHAIN: "A chain of numbers",
    Technique.MINE_COUNT: "Counting the mines left",
}
_MARK_WORDS = {"clue": "Outlined", "shared": "Striped", "mine": "Dotted", "safe": "Ringed"}


@dataclass(frozen=True)
class Telling:
    """`marks` has the cells for each of `clue`, `shared`, `mine` and `safe`.

    It also has what earlier steps settled: `known` mines and `cleared` cells.
    """

    title: str
    text: str
    verdict: str = ""
    marks: dict[str, frozenset[Cell]] = field(default_factory=dict)

    @property
    def whereabouts(self) -> str:
        """The drawing, for those who cannot see it."""
        drawn = [(word, self.marks.get(mark)) for mark, word in _MARK_WORDS.items()]
        return " ".join(f"{word}: {places(cells)}." for word, cells in drawn if cells)


def tell(position: Position, step: Deduction) -> Telling:
    return _Teller(position, step).telling()


class _Teller:
    def __init__(self, position: Position, step: Deduction) -> None:
        self.position, self.step = position, step
        size = position.size
        exploded = (size.cell(at) for at, state in enumerate(position.cells) if state == EXPLODED)
        self.known = frozenset(exploded).union(*(earlier.mines for earlier in step.needs))
        self.cleared = frozenset[Cell]().union(*(earlier.safe for earlier in step.needs))
        settled = self.known | self.cleared
        around = [set(position.neighbours(clue)) for clue in step.clues]
        self.numbers = [position.number(clue) or 0 for clue in step.clues]
        self.has = [len(cells & self.known) for cells in around]
        self.lacks = [number - has for number, has in zip(self.numbers, self.has, strict=True)]
        self.unknown = [
            frozenset(cell for cell in cells - settled if position.number(cell) is None)
            for cells in around
        ]
        self.used = self.known.intersection(set().union(*around))
        self.shared: frozenset[Cell] = frozenset()

    def telling(self) -> Telling:
        step = self.step
        text = {
            Technique.ALL_MINES: self._all_mines,
            Technique.SATISFIED: self._satisfied,
            Technique.ONE_TWO_ONE: self._long_pattern,
            Technique.ONE_TWO_TWO_ONE: self._long_pattern,
            Technique.CHAIN: self._chain,
            Technique.MINE_COUNT: self._mine_count,
        }.get(step.technique, self._pair)()
        marks = {"clue": frozenset(step.clues), "shared": self.shared, "known": self.used}
        marks |= {"safe": step.safe, "mine": step.mines, "cleared": self.cleared}
        return Telling(NAMES[step.technique], text, self._verdict(), marks)

    def _verdict(self) -> str:
        mines, safe = len(self.step.mines), len(self.step.safe)
        parts = [
            mines and ("the dotted cell is a mine" if mines == 1 else "the dotted cells are mines"),
            safe and ("the ringed cell is safe" if safe == 1 else "the ringed cells are safe"),
        ]
        return capitalised(", and ".join(part for part in parts if part)) + "."

    def _all_mines(self) -> str:
        clue, room = f"The outlined {self.numbers[0]}", len(self.unknown[0])
        if self.has[0] or self.cleared:
            needs = f"{spelled(room)} more" if self.has[0] else counted(room, "mine")
            return f"{clue} needs {needs}, and has only {counted(room, 'cell')} left."
        return f"{clue} touches only {counted(room, 'covered cell')}."

    def _satisfied(self) -> str:
        number = self.numbers[0]
        if number == 0:
            return "The outlined cell is empty, so no mine touches it."
        mines = {1: "its mine", 2: "both its mines"}.get(
            number, f"all {spelled(number)} of its mines"
        )
        return f"The outlined {number} already touches {mines}."

    def _pair(self) -> str:
        (first, second), (few, many) = self._pair_names(), self.lacks
        self.shared = self.unknown[0] & self.unknown[1]
        striped = "the striped cells" if len(self.shared) > 1 else "the striped cell"
        if not self.step.mines:
            them = "them" if len(self.shared) > 1 else "it"
            told = (
                f"{capitalised(first)} has {self._mines(0)} in {striped}. "
                f"{capitalised(second)} touches {them} too, and needs no more than that."
            )
        else:
            told = (
                f"{capitalised(first)} allows only {counted(few, 'mine')} in {striped}. "
                f"{capitalised(second)} needs {spelled(many)}{' more' if self.has[1] else ''}, "
                f"and has just {counted(len(self.step.mines), 'other cell')}."
            )
            if self.step.safe:
                told += f" So {striped} must hold all that {first} needs."
        return self._reduction() + told

    def _mines(self, at: int) -> str:
        last = "last " if self.has[at] else ""
        return (
            f"its {last}mine"
            if self.lacks[at] == 1
            else f"its {last}{spelled(self.lacks[at])} mines"
        )

    def _pair_names(self) -> tuple[str, str]:
        (row, column), (other_row, other_column) = self.step.clues
        first, second = self.numbers
        if first != second:
            return f"the {first}", f"the {second}"
        sides = ("left", "right") if row == other_row else ("upper", "lower")
        order = 1 if (row, column) < (other_row, other_column) else -1
        return f"the {sides[::order][0]} {first}", f"the {sides[::order][1]} {second}"

    def _reduction(self) -> str:
        """Why numbers that are not a pattern's own still make it."""
        if not any(self.has) or self.step.technique == Technique.PAIR:
            return ""
        numbers, left = ("-".join(map(str, each)) for each in (self.numbers, self.lacks))
        return f"Less the mines found, {numbers} is {left}. "

    def _long_pattern(self) -> str:
        if self.step.technique == Technique.ONE_TWO_ONE:
            reason = "A mine facing the 2 would use up both 1s, and leave the 2 one short."
        else:
            reason = "Each 2 can share only one mine with its 1, so its other faces the other 2."
        return self._reduction() + reason

    def _chain(self) -> str:
        cells = frozenset().union(*self.unknown)
        self.shared = cells - self.step.safe - self.step.mines
        numbers = joined(map(str, self.numbers)) if len(self.numbers) < 6 else "numbers"
        suppose = "a mine in a ringed cell" if self.step.safe else "a dotted cell with no mine"
        if len(self.step.safe | self.step.mines) == 1:
            suppose = suppose.replace("a ringed", "the ringed").replace("a dotted", "the dotted")
        return (
            f"Suppose {suppose}, and follow the outlined {numbers}. However you fill the "
            "striped cells, one of those numbers comes out wrong."
        )

    def _mine_count(self) -> str:
        self.used = self.known
        left = self.position.size.mines - len(self.known)
        if not self.position.size.mines:
            return "The field has no mines."
        if not left:
            return f"Every mine is found: the field has only {self.position.size.mines}."
        them = "it" if left == 1 else "them all"
        remain = f"{counted(left, 'mine')} {'is' if left == 1 else 'are'} left to find"
        if not self.step.clues:
            return f"{capitalised(remain)}, and only {counted(left, 'cell')} to hold {them}."
        cells = frozenset().union(*self.unknown)
        self.shared = cells - self.step.safe - self.step.mines
        numbers = "number" if len(self.step.clues) == 1 else "numbers"
        if self.step.safe and not self.step.safe & cells:
            need = "needs" if len(self.step.clues) == 1 else "need"
            return f"Only {remain}, and the outlined {numbers} {need} {them} in the striped cells."
        other = "a mine in a ringed cell" if self.step.safe else "a dotted cell left clear"
        return (
            f"{capitalised(remain)}. With {other}, no way of meeting the outlined {numbers} "
            f"comes to exactly {left}."
        )
