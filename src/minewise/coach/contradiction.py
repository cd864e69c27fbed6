"""Explains a chain by supposing the opposite, and following the numbers until one fails."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from minewise.coach.messages import steps as say
from minewise.coach.words import joined, number_names
from minewise.rules import Cell, Position


@dataclass(frozen=True)
class _Need:
    """A number as it stands once the needs in `after` are met."""

    clue: Cell
    lacks: int
    unknown: frozenset[Cell]
    after: frozenset[_Need] = frozenset()

    def given(self, cells: frozenset[Cell], mined: bool, cause: frozenset[_Need]) -> _Need:
        if not (touched := self.unknown & cells):
            return self
        lacks = self.lacks - mined * len(touched)
        return _Need(self.clue, lacks, self.unknown - touched, self.after | cause)

    def leading_to(self, consequence: str, name: str) -> str:
        if not self.lacks:
            return say.LINK_SATISFIED.format(number=name, consequence=consequence)
        return say.LINK_FILLED.format(self.lacks, number=name, consequence=consequence)


def follow(
    position: Position, clues: Mapping[Cell, tuple[int, frozenset[Cell]]], cell: Cell, mined: bool
) -> str | None:
    """What goes wrong if `cell` is `mined`. None where showing that takes a split into cases.

    `clues` has, for each number, the mines that it lacks and its unknown cells.
    """
    names = number_names(position, clues)
    supposed = frozenset([cell])
    needs = [_Need(clue, *need).given(supposed, mined, frozenset()) for clue, need in clues.items()]
    met: list[_Need] = []
    while not (broken := _impossible_alone(needs, names)):
        forced = [need for need in needs if need.unknown and need.lacks in (0, len(need.unknown))]
        if not forced:
            broken = _impossible_together(needs, names)
            break
        link = min(forced, key=lambda need: len(need.after))
        met.append(link)
        needs = [need.given(link.unknown, link.lacks > 0, link.after | {link}) for need in needs]
    if not broken:
        return None
    consequence, causes = broken
    for link in filter(causes.__contains__, reversed(met)):
        consequence = link.leading_to(consequence, names[link.clue])
    return say.THEN.format(consequence=consequence)


def _impossible_alone(
    needs: list[_Need], names: dict[Cell, str]
) -> tuple[str, frozenset[_Need]] | None:
    for need in needs:
        if not 0 <= need.lacks <= len(need.unknown):
            message = say.TOO_MANY if need.lacks < 0 else say.TOO_FEW
            return message.format(number=names[need.clue]), need.after
    return None


def _impossible_together(
    needs: list[_Need], names: dict[Cell, str]
) -> tuple[str, frozenset[_Need]] | None:
    """A number to which one or two others must give too many mines, or cannot leave enough."""
    for group in (*combinations(needs, 1), *combinations(needs, 2)):
        for need in (need for need in needs if need not in group):
            shares = [(other, other.unknown & need.unknown) for other in group]
            rest = need.unknown.difference(*(shared for _, shared in shares))
            if len(rest) + sum(len(shared) for _, shared in shares) > len(need.unknown):
                continue
            least = sum(other.lacks - len(other.unknown - shared) for other, shared in shares)
            most = len(rest) + sum(other.lacks for other in group)
            if not least <= need.lacks <= most:
                others = joined(names[other.clue] for other in group)
                message = say.ALWAYS_TOO_MANY if least > need.lacks else say.ALWAYS_TOO_FEW
                ending = message.format(others=others, number=names[need.clue])
                return ending, need.after.union(*(other.after for other in group))
    return None
