"""One step of reasoning, told in the position's own numbers, with what to draw for it.

The words point at the drawing: clues are outlined, cells that hold a known number of mines between
them are striped, safe cells are ringed, and mines are dotted.
"""

from dataclasses import dataclass, field

from minewise.coach.supposing import follow
from minewise.coach.words import capitalised, counted, extent, joined, number_names, places, spelled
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
_MOST_LINKS = 5
_MARK_WORDS = {
    "clue": "Outlined",
    "shared": "Striped",
    "mine": "Dotted",
    "safe": "Ringed",
    "guess": "Marked",
}


@dataclass(frozen=True)
class Telling:
    """`marks` has the cells for each of `clue`, `shared`, `mine` and `safe`.

    It also has what earlier steps settled: `known` mines and `cleared` cells. A hint may
    also shade an `area`, or mark a `guess`.
    """

    title: str
    text: str
    verdict: str = ""
    marks: dict[str, frozenset[Cell]] = field(default_factory=dict)

    @property
    def whereabouts(self) -> str:
        """The drawing, for those who cannot see it."""
        if area := self.marks.get("area"):
            return f"Shaded: {extent(area)}."
        drawn = [(word, self.marks.get(mark)) for mark, word in _MARK_WORDS.items()]
        return " ".join(f"{word}: {places(cells)}." for word, cells in drawn if cells)


def tell(position: Position, step: Deduction) -> Telling:
    return _Teller(position, step).telling()


def findings(mines: frozenset[Cell], safe: frozenset[Cell]) -> str:
    parts = [
        mines
        and ("the dotted cell is a mine" if len(mines) == 1 else "the dotted cells are mines"),
        safe and ("the ringed cell is safe" if len(safe) == 1 else "the ringed cells are safe"),
    ]
    return capitalised(", and ".join(part for part in parts if isinstance(part, str))) + "."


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
        return Telling(NAMES[step.technique], text, findings(step.mines, step.safe), marks)

    def _all_mines(self) -> str:
        clue, room = f"The outlined {self.numbers[0]}", len(self.unknown[0])
        if self.has[0] or self.cleared:
            needs = f"{spelled(room)} more" if self.has[0] else counted(room, "mine")
            return f"{clue} needs {needs}, and has only {counted(room, 'covered cell')} left."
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
        (first, second), (few, many) = (
            number_names(self.position, self.step.clues).values(),
            self.lacks,
        )
        self.shared = self.unknown[0] & self.unknown[1]
        striped = "the striped cells" if len(self.shared) > 1 else "the striped cell"
        if not self.step.mines:
            them = "them" if len(self.shared) > 1 else "it"
            found = "is" if many == 1 else "are"
            told = (
                f"{capitalised(first)} has {self._mines(0)} in {striped}. {capitalised(second)} "
                f"touches {them} too, so {self._mines(1)} {found} there as well."
            )
        else:
            needs = f"{spelled(many)} more" if self.has[1] else counted(many, "mine")
            others = "cell" if len(self.step.mines) == 1 else "cells"
            told = (
                f"{capitalised(second)} needs {needs}, but {first} allows only {spelled(few)} in "
                f"{striped}. The rest must fill {second}'s other {others}"
            )
            told += f", and {first} is satisfied." if self.step.safe else "."
        return self._reduction() + told

    def _mines(self, at: int) -> str:
        last = "last " if self.has[at] else ""
        return (
            f"its {last}mine"
            if self.lacks[at] == 1
            else f"its {last}{spelled(self.lacks[at])} mines"
        )

    def _reduction(self) -> str:
        """Why numbers that are not a pattern's own still make it."""
        if not any(self.has) or self.step.technique == Technique.PAIR:
            return ""
        numbers, left = ("-".join(map(str, each)) for each in (self.numbers, self.lacks))
        return f"Minus known mines, {numbers} acts as {left}. "

    def _long_pattern(self) -> str:
        if self.numbers == [1, 2, 1]:
            reason = "A mine facing the 2 would use up both 1s, and leave the 2 one short."
        elif self.step.technique == Technique.ONE_TWO_ONE:
            reason = (
                f"A mine facing the middle {self.numbers[1]} would use up both ends, "
                "and leave the middle number one short."
            )
        else:
            reason = (
                "Each middle number can share only one mine with the end beside it. "
                "So a mine faces each of them, which satisfies both ends."
            )
        return self._reduction() + reason

    def _chain(self) -> str:
        cells = frozenset().union(*self.unknown)
        self.shared = cells - self.step.safe - self.step.mines
        if told := self._followed():
            return told
        numbers = joined(map(str, self.numbers)) if len(self.numbers) < 6 else "numbers"
        suppose = "a mine in a ringed cell" if self.step.safe else "a dotted cell with no mine"
        if len(self.step.safe | self.step.mines) == 1:
            suppose = suppose.replace("a ringed", "the ringed").replace("a dotted", "the dotted")
        return (
            f"Suppose {suppose}, and follow the outlined {numbers}. However you fill the "
            "striped cells, one of those numbers comes out wrong."
        )

    def _followed(self) -> str | None:
        step = self.step
        cell, *others = step.safe | step.mines
        if others or len(step.clues) > _MOST_LINKS:
            return None
        clues = dict(zip(step.clues, zip(self.lacks, self.unknown, strict=True), strict=True))
        suppose = "ringed cell is a mine" if step.safe else "dotted cell is safe"
        outcome = follow(self.position, clues, cell, mined=bool(step.safe))
        return outcome and f"Suppose the {suppose}. {outcome}"

    def _mine_count(self) -> str:
        self.used = self.known
        left = self.position.size.mines - len(self.known)
        if not self.position.size.mines:
            return "The field has no mines."
        if not left:
            return f"The field has only {counted(len(self.known), 'mine')}: none is left to find."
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
