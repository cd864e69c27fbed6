"""Searches for the cheapest set of cells to chord, by rounds of simulated annealing.

A round adds, drops and moves chords. It takes every change that costs nothing, and one that costs
n clicks with a chance to the power of n, which falls as the round goes on. Far parts of a field
hardly affect each other, so a round is good in some and poor in others. It is therefore compared
with the best set patch by patch, and the better of each patch is kept.

Only integers of fixed sizes are used, and work is counted in steps: every machine finds the same.
"""

from minewise.solver.kernel.chords import Chords, Lists
from minewise.solver.kernel.memory import Memory

WORD = 0xFFFFFFFF
# Chances are out of 2 ** 16.
FIRST_CHANCE, LAST_CHANCE = 5000, 500
# More than one chord can add.
ANY_COST = 100


class Annealer:
    def __init__(self, chords: Chords, rivals: Lists) -> None:
        """`rivals` has each cell that may be chorded, with up to 24 that share its work."""
        self.chords, self.count, self.draw = chords, len(rivals), 0x2545F491
        area = self.chords.area
        self.memory = Memory()
        self.cells = self.memory.ints(self.count)
        self.rival_count = self.memory.ints(area)
        self.rivals = self.memory.ints(24 * area)
        self.best = self.memory.ints(area)
        self.patch = self.memory.ints(area)
        for at, cell in enumerate(sorted(rivals)):
            self.cells[at] = cell
            self.rival_count[cell] = len(rivals[cell])
            for place, rival in enumerate(rivals[cell]):
                self.rivals[24 * cell + place] = rival

    def search(self, rounds: int, steps: int) -> list[int]:
        """The cells to chord, after so many rounds of so many steps each."""
        for _ in range(rounds if self.count else 0):
            self._anneal(steps)
            self._keep_better_patches()
        return [self.cells[at] for at in range(self.count) if self.best[self.cells[at]]]

    def _below(self, bound: int) -> int:
        self.draw ^= self.draw << 13 & WORD
        self.draw ^= self.draw >> 17
        self.draw ^= self.draw << 5 & WORD
        return self.draw * bound >> 32

    def _anneal(self, steps: int) -> None:
        self.chords.steps = 0
        while self.chords.steps < steps:
            self._sweep(FIRST_CHANCE - (FIRST_CHANCE - LAST_CHANCE) * self.chords.steps // steps)
        for _ in range(3):
            self._sweep(0)

    def _sweep(self, chance: int) -> None:
        chords = self.chords
        for at in range(self.count):
            cell, allowed = self.cells[at], 0
            while self._below(1 << 16) < chance:
                allowed += 1
            change = chords.change(cell, ANY_COST if chords.chosen[cell] else allowed)
            if change <= allowed:
                chords.toggle(cell)
            elif chords.chosen[cell]:
                self._move(cell, allowed - change)

    def _move(self, cell: int, allowed: int) -> None:
        """Put the chord on the first rival that adds no more than is allowed, if there is one."""
        chords, count = self.chords, self.rival_count[cell]
        chords.toggle(cell)
        place = self._below(count)
        for _ in range(count):
            place = place + 1 if place + 1 < count else 0
            rival = self.rivals[24 * cell + place]
            if not chords.chosen[rival] and chords.change(rival, allowed) <= allowed:
                chords.toggle(rival)
                return
        chords.toggle(cell)

    def _keep_better_patches(self) -> None:
        """Leave in `best` the best set with each patch of this round's that makes it no worse."""
        chords = self.chords
        for at in range(self.count):
            cell = self.cells[at]
            if chords.chosen[cell] != self.best[cell]:
                chords.toggle(cell)
                self.best[cell] ^= 1
        # The two have traded places, so that patches are tried on the best set.
        for at in range(self.count):
            cell = self.cells[at]
            if chords.chosen[cell] != self.best[cell]:
                self._try_patch(cell)

    def _try_patch(self, first: int) -> None:
        chords, length, done = self.chords, 1, 0
        self.patch[0] = first
        change = chords.change(first, ANY_COST)
        chords.toggle(first)
        while done < length:
            cell = self.patch[done]
            done += 1
            for place in range(self.rival_count[cell]):
                rival = self.rivals[24 * cell + place]
                if chords.chosen[rival] != self.best[rival]:
                    change += chords.change(rival, ANY_COST)
                    chords.toggle(rival)
                    self.patch[length] = rival
                    length += 1
        if change > 0:
            for at in range(length):
                chords.toggle(self.patch[at])
                self.best[self.patch[at]] ^= 1
