"""Chooses the words for a deduction's reason, in the position's own numbers."""

from minewise.coach.contradiction import follow
from minewise.coach.messages import steps as say
from minewise.coach.words import capitalised, joined, number_names, sentences, spelled
from minewise.rules import EXPLODED, Cell, Position
from minewise.solver import Deduction, Technique

_MOST_LINKS = 5


class StepInPosition:
    """A deduction, with what each of its clues lacks once the earlier steps are made."""

    def __init__(self, position: Position, step: Deduction) -> None:
        self.position, self.step = position, step
        size = position.size
        exploded = (size.cell(at) for at, state in enumerate(position.cells) if state == EXPLODED)
        self.known = frozenset(exploded).union(*(earlier.mines for earlier in step.needs))
        self.cleared = frozenset[Cell]().union(*(earlier.safe for earlier in step.needs))
        settled = self.known | self.cleared
        self.around = [set(position.neighbours(clue)) for clue in step.clues]
        self.numbers = [position.number(clue) or 0 for clue in step.clues]
        self.has = [len(cells & self.known) for cells in self.around]
        self.lacks = [number - has for number, has in zip(self.numbers, self.has, strict=True)]
        self.unknown = [
            frozenset(cell for cell in cells - settled if position.number(cell) is None)
            for cells in self.around
        ]

    def marks(self) -> dict[str, frozenset[Cell]]:
        step, shared, known = self.step, frozenset[Cell](), self.known
        if step.technique in (Technique.CHAIN, Technique.MINE_COUNT):
            shared = shared.union(*self.unknown) - step.safe - step.mines
        elif len(step.clues) == 2:
            shared = self.unknown[0] & self.unknown[1]
        if step.technique != Technique.MINE_COUNT:
            known = known.intersection(set().union(*self.around))
        marks = {"clue": frozenset(step.clues), "shared": shared, "known": known}
        return marks | {"safe": step.safe, "mine": step.mines, "cleared": self.cleared}

    def reason(self) -> str:
        match self.step.technique:
            case Technique.ALL_MINES:
                return self._all_mines()
            case Technique.SATISFIED:
                number = self.numbers[0]
                message = say.SATISFIED.get(number, say.SATISFIED_BY_MANY)
                return message.format(number=number, count=spelled(number))
            case Technique.CHAIN:
                return self._link_by_link() or self._chain()
            case Technique.MINE_COUNT:
                return self._mine_count()
            case Technique.PAIR:
                return self._pair()
            case _:
                return sentences(self._reduction(), self._pattern())

    def _all_mines(self) -> str:
        message = say.NEEDS_THE_REST if self.has[0] else say.TOUCHES_ONLY
        if self.around[0] & self.cleared:
            message = say.NEEDS_ALL_NOT_SAFE
        return message.format(self.lacks[0], number=self.numbers[0], count=spelled(self.lacks[0]))

    def _pair(self) -> str:
        """The two share several cells, or one number alone would have settled them."""
        first, second = number_names(self.position, self.step.clues).values()
        few, many = self.lacks
        values = {"first": first, "First": capitalised(first), "few": spelled(few)}
        values |= {"second": second, "Second": capitalised(second), "count": spelled(many)}
        if not self.step.mines:
            inner = say.INNER_HAS_LAST if self.has[0] else say.INNER_HAS
            outer = say.OUTER_HAS_LAST if self.has[1] else say.OUTER_HAS
            return sentences(inner.format(few, **values), outer.format(many, **values))
        needs = say.NEEDS_MORE if self.has[1] else say.NEEDS_MINES
        rest = say.REST_FILLS_AND_SATISFIES if self.step.safe else say.REST_FILLS
        return sentences(needs.format(**values), rest.format(len(self.step.mines), **values))

    def _reduction(self) -> str:
        """Why numbers that are not a pattern's own still make it."""
        numbers, lacking = ("-".join(map(str, each)) for each in (self.numbers, self.lacks))
        return say.REDUCED.format(numbers=numbers, lacking=lacking) if any(self.has) else ""

    def _pattern(self) -> str:
        if self.step.technique == Technique.ONE_TWO_TWO_ONE:
            return say.ONE_TWO_TWO_ONE
        if self.step.technique == Technique.ONE_TWO_ONE:
            message = say.ONE_TWO_ONE_REDUCED if any(self.has) else say.ONE_TWO_ONE
            return message.format(number=self.numbers[1])
        return self._pair()

    def _link_by_link(self) -> str | None:
        step = self.step
        cell, *others = step.safe | step.mines
        if others or len(step.clues) > _MOST_LINKS:
            return None
        clues = dict(zip(step.clues, zip(self.lacks, self.unknown, strict=True), strict=True))
        outcome = follow(self.position, clues, cell, mined=bool(step.safe))
        return outcome and sentences(say.SUPPOSE_MINE if step.safe else say.SUPPOSE_SAFE, outcome)

    def _chain(self) -> str:
        step = self.step
        message = say.FOLLOW_MINE if step.safe else say.FOLLOW_SAFE
        if len(step.clues) > _MOST_LINKS:
            message = say.FOLLOW_MINE_FAR if step.safe else say.FOLLOW_SAFE_FAR
        found, numbers = len(step.safe | step.mines), joined(map(str, self.numbers))
        return sentences(message.format(found, numbers=numbers), say.ONE_COMES_OUT_WRONG)

    def _mine_count(self) -> str:
        step, total = self.step, self.position.size.mines
        left = total - len(self.known)
        if not left:
            return say.ALL_FOUND.format(total, count=spelled(total)) if total else say.NO_MINES
        values = {"count": spelled(left), "Count": capitalised(spelled(left)), "left": left}
        if not step.clues:
            return say.AS_MANY_CELLS.format(left, **values)
        if step.safe and all(map(step.safe.isdisjoint, self.unknown)):
            message = say.NUMBER_NEEDS_ALL if len(step.clues) == 1 else say.NUMBERS_NEED_ALL
            return message.format(left, **values)
        wrong = say.WRONG_TOTAL_WITH_MINE if step.safe else say.WRONG_TOTAL_WITHOUT_MINE
        remaining = say.MINES_LEFT.format(left, **values)
        return sentences(remaining, wrong.format(len(step.clues), **values))
