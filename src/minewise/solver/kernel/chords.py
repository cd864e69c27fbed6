"""A set of cells to chord, and what it would cost in clicks to change it.

Each chord is a click. So is each mine that any chord touches, for its flag, and each lone number
(one beside no opening) that none touches. Chords and openings that open one another are linked,
and each linked group takes one reveal to start. All of that is local but the groups, which are
counted by searching outwards from every link of a cell at once, until at most one search goes on.
"""

from collections.abc import Mapping, Sequence

from minewise.solver.kernel.memory import Memory

# The cells that each cell is joined to.
Lists = Mapping[int, Sequence[int]]


class Chords:
    def __init__(self, prices: Sequence[int], touches: Lists, links: Lists) -> None:
        """A cell's price is what touching it adds. Openings have links, and are always chosen."""
        area = len(prices)
        self.area, self.steps = area, 0
        self.memory = Memory()
        self.prices = self.memory.ints(area)
        self.chosen = self.memory.ints(area)
        self.touched = self.memory.ints(area)
        self.linked = self.memory.ints(area)
        self.touches_from = self.memory.ints(area + 1)
        self.touches = self.memory.ints(9 * area)
        self.links_from = self.memory.ints(area + 1)
        self.links = self.memory.ints(8 * area)
        self.queue = self.memory.ints(area)
        self.found_by = self.memory.ints(area)
        self.leader = self.memory.ints(9)
        self.waiting = self.memory.ints(9)
        touch = link = 0
        for cell in range(self.area):
            self.prices[cell] = prices[cell]
            for near in touches.get(cell, ()):
                self.touches[touch] = near
                touch += 1
            for near in links.get(cell, ()):
                self.links[link] = near
                link += 1
            self.touches_from[cell + 1], self.links_from[cell + 1] = touch, link
        for opening in links.keys() - touches.keys():
            self.toggle(opening)

    def toggle(self, cell: int) -> None:
        change = 1 - 2 * self.chosen[cell]
        self.chosen[cell] += change
        for at in range(self.touches_from[cell], self.touches_from[cell + 1]):
            self.touched[self.touches[at]] += change
        for at in range(self.links_from[cell], self.links_from[cell + 1]):
            self.linked[self.links[at]] += change
        self.steps += 8

    def change(self, cell: int, most: int) -> int:
        """The clicks that toggling the cell would add, or any number over `most` if it is over."""
        chosen, linked = self.chosen[cell], self.linked[cell]
        # The chord and a reveal to start it, before each group that it joins gives a reveal back.
        cost = 2
        for at in range(self.touches_from[cell], self.touches_from[cell + 1]):
            near = self.touches[at]
            cost += self.prices[near] * (self.touched[near] == chosen)
        self.steps += 8
        at_best = min(linked, 1) - cost if chosen else cost - linked
        if linked < 2 or at_best > most:
            return at_best
        cost -= self._groups_around(cell)
        return -cost if chosen else cost

    def _groups_around(self, cell: int) -> int:
        """How many groups the cell's links are in, without the cell itself."""
        searches = 0
        for at in range(self.links_from[cell], self.links_from[cell + 1]):
            near = self.links[at]
            if self.chosen[near]:
                self.queue[searches] = near
                searches += 1
                self.found_by[near] = self.leader[searches] = searches
                self.waiting[searches] = 1
        groups = going = queued = searches
        done = 0
        while going > 1:
            here = self.queue[done]
            done += 1
            search = self.leader[self.found_by[here]]
            for at in range(self.links_from[here], self.links_from[here + 1]):
                near = self.links[at]
                if not self.chosen[near] or near == cell:
                    continue
                if not self.found_by[near]:
                    self.found_by[near] = search
                    self.queue[queued] = near
                    queued += 1
                    self.waiting[search] += 1
                elif self.leader[self.found_by[near]] != search:
                    self._join(search, self.leader[self.found_by[near]], searches)
                    groups -= 1
                    going -= 1
            self.waiting[search] -= 1
            going -= self.waiting[search] == 0
            self.steps += 4 + self.links_from[here + 1] - self.links_from[here]
        for at in range(queued):
            self.found_by[self.queue[at]] = 0
        return groups

    def _join(self, search: int, other: int, searches: int) -> None:
        self.waiting[search] += self.waiting[other]
        for each in range(1, searches + 1):
            if self.leader[each] == other:
                self.leader[each] = search
