"""The cells of a layout that may be worth a chord, and what each chord would do.

Cells are indexes here. An opening is known by the index of one of its zeros.
"""

from collections.abc import Iterator

from minewise.rules import EXPLODED, Layout


class ChordOptions:
    """For each such cell: the `flags` that it needs, the lone numbers that it `opens`, and `links`.

    A lone number is one beside no opening. Two chords, or a chord and an opening, are linked if
    either one opens the other.
    """

    def __init__(self, layout: Layout) -> None:
        faces, self._around = layout.faces, layout.size.around
        self.opening_of = _openings(layout)
        mines = {cell for cell, face in enumerate(faces) if face == EXPLODED}
        beside = {
            cell: {self.opening_of[near] for near in self._around[cell] if not faces[near]}
            for cell, face in enumerate(faces)
            if 0 < face < EXPLODED
        }
        self.lone = {cell for cell, openings in beside.items() if not openings}
        self.flags = {cell: mines.intersection(self._around[cell]) for cell in beside}
        self.opens = {cell: self.lone & {cell, *self._around[cell]} for cell in beside}
        self.links: dict[int, set[int]] = {opening: set() for opening in self.opening_of.values()}
        for cell, openings in beside.items():
            # Two cells beside one opening are linked through it already.
            self.links[cell] = openings | {
                near
                for near in self._around[cell]
                if near in beside and openings.isdisjoint(beside[near])
            }
            for opening in openings:
                self.links[opening].add(cell)
        self._drop_needless()

    def rivals(self) -> dict[int, list[int]]:
        """For each cell, the others that need one of its flags or open one of its numbers."""
        touching: dict[int, set[int]] = {}
        for cell in self.flags:
            for near in self.flags[cell] | self.opens[cell]:
                touching.setdefault(near, set()).add(cell)
        rivals = {}
        for cell in self.flags:
            shared = (touching[near] for near in self.flags[cell] | self.opens[cell])
            rivals[cell] = sorted((self.links[cell] & self.flags.keys()).union(*shared) - {cell})
        return rivals

    def groups(self, chords: list[int]) -> Iterator[list[int]]:
        """These chords and all the openings, in the groups that one reveal each can start."""
        left = {*chords, *self.opening_of.values()}
        for first in sorted(left):
            if first in left:
                left.remove(first)
                group = [first]
                for member in group:
                    group += (joined := self.links[member] & left)
                    left -= joined
                yield group

    def _drop_needless(self) -> None:
        """Drop cells that some cheapest set of chords does without. Each may free its links."""
        queue = list(self.flags)
        for cell in queue:
            if cell in self.flags and self._is_needless(cell):
                del self.flags[cell], self.opens[cell]
                for linked in sorted(self.links.pop(cell)):
                    self.links[linked].remove(cell)
                    queue.append(linked)

    def _is_needless(self, cell: int) -> bool:
        """Whether a chord here can never save a click, or one next to it does as much for less."""
        flags, opens, links = self.flags[cell], self.opens[cell], self.links[cell]
        return len(opens | links) <= 2 or any(
            near in self.flags
            and self.flags[near] <= flags
            and self.opens[near] >= opens
            and self.links[near] >= links - {near}
            for near in self._around[cell]
        )


def _openings(layout: Layout) -> dict[int, int]:
    """The opening of each zero."""
    faces, around = layout.faces, layout.size.around
    opening_of: dict[int, int] = {}
    for first, face in enumerate(faces):
        if face == 0 and first not in opening_of:
            opening_of[first] = first
            zeros = [first]
            for zero in zeros:
                for near in around[zero]:
                    if faces[near] == 0 and near not in opening_of:
                        opening_of[near] = first
                        zeros.append(near)
    return opening_of
