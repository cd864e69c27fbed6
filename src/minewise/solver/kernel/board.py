"""What is known of a field, and the deductions that need only one or two numbers.

Cells lie at *spots* in an array with a margin of two all round, so that neighbours are at fixed
offsets and no loop tests for an edge. Every spot keeps count of the mines and the unknown cells
around it. Each change goes on a trail, so that a supposition can be tried and taken back.
"""

from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import MINE, OUTSIDE, SAFE, UNKNOWN


class Board:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.area, self.stride = width, width * height, width + 2
        self.span = (height + 4) * self.stride + 4
        self.memory = Memory()
        self.spots = self.memory.ints(self.area)
        self.cell_at = self.memory.ints(self.span)
        self.around = self.memory.ints(8)
        self.state = self.memory.ints(self.span)
        self.mines_near = self.memory.ints(self.span)
        self.unknown_near = self.memory.ints(self.span)
        self.trail = self.memory.ints(2 * self.area)
        self.queue = self.memory.ints(10 * self.area)
        self.unknown = self.mines_left = self.trail_length = self.queued = 0
        for spot in range(self.span):
            self.state[spot] = OUTSIDE
        for cell in range(self.area):
            self.spots[cell] = (cell // width + 2) * self.stride + cell % width + 2
            self.cell_at[self.spots[cell]] = cell
        for side in range(8):
            place = side + (side >= 4)
            self.around[side] = (place // 3 - 1) * self.stride + place % 3 - 1

    def load(self, cells: bytes, mines: int) -> None:
        """Start from a position's cells. A flag is no evidence, so it counts as unknown."""
        self.unknown, self.mines_left = 0, mines
        self.trail_length = self.queued = 0
        for spot in range(self.span):
            self.mines_near[spot] = self.unknown_near[spot] = 0
        for cell in range(self.area):
            spot, state = self.spots[cell], cells[cell]
            self.state[spot] = UNKNOWN if UNKNOWN < state < MINE else state
            self.tally(spot, 1)
        for cell in range(self.area):
            self.notice(self.spots[cell])

    def tally(self, spot: int, sign: int) -> None:
        """Add the spot's state to the counts, or with a sign of -1 take it out of them."""
        if self.state[spot] == UNKNOWN:
            self.unknown += sign
            for side in range(8):
                self.unknown_near[spot + self.around[side]] += sign
        elif self.state[spot] == MINE:
            self.mines_left -= sign
            for side in range(8):
                self.mines_near[spot + self.around[side]] += sign

    def need(self, clue: int) -> int:
        """How many mines the clue still lacks."""
        return self.state[clue] - self.mines_near[clue]

    def is_clue(self, spot: int) -> bool:
        """Whether this is a number with something left to tell."""
        return self.state[spot] <= 8 and self.unknown_near[spot] > 0

    def notice(self, spot: int) -> None:
        """Queue a number that settles its neighbours, or that cannot be right."""
        if self.state[spot] <= 8:
            need, unknown = self.need(spot), self.unknown_near[spot]
            if (need <= 0 or need >= unknown) and (need != 0 or unknown != 0):
                self.queue[self.queued] = spot
                self.queued += 1

    def put(self, spot: int, state: int) -> None:
        """Settle an unknown cell, or give a safe one its number."""
        before = self.state[spot]
        self.trail[self.trail_length] = spot * 16 + before
        self.trail_length += 1
        self.state[spot] = state
        self.notice(spot)
        if before == UNKNOWN:
            mined = 1 if state == MINE else 0
            self.unknown -= 1
            self.mines_left -= mined
            for side in range(8):
                near = spot + self.around[side]
                self.unknown_near[near] -= 1
                self.mines_near[near] += mined
                self.notice(near)

    def undo(self, trail_length: int) -> None:
        """Go back to when the trail had this length."""
        self.queued = 0
        while self.trail_length > trail_length:
            self.trail_length -= 1
            spot, before = self.trail[self.trail_length] >> 4, self.trail[self.trail_length] & 15
            if before == UNKNOWN:
                mined = 1 if self.state[spot] == MINE else 0
                self.unknown += 1
                self.mines_left += mined
                for side in range(8):
                    near = spot + self.around[side]
                    self.unknown_near[near] += 1
                    self.mines_near[near] -= mined
            self.state[spot] = before

    def propagate(self) -> bool:
        """Settle all that single numbers can. False if one of them cannot be right."""
        while self.queued:
            self.queued -= 1
            clue = self.queue[self.queued]
            need = self.need(clue)
            if need < 0 or need > self.unknown_near[clue]:
                return False
            if need == 0 or need == self.unknown_near[clue]:
                for side in range(8):
                    if self.state[clue + self.around[side]] == UNKNOWN:
                        self.put(clue + self.around[side], MINE if need else SAFE)
        return True

    def compare_pairs(self) -> bool:
        """Settle what pairs of numbers can, in one pass. False if a pair cannot be right."""
        for cell in range(self.area):
            clue = self.spots[cell]
            if self.is_clue(clue):
                for row in range(-2, 3):
                    for column in range(-2, 3):
                        other = clue + row * self.stride + column
                        if other != clue and self.is_clue(other) and not self._compare(clue, other):
                            return False
        return True

    def touches(self, spot: int, other: int) -> bool:
        gap = spot - other if spot > other else other - spot
        return gap == 1 or self.stride - 1 <= gap <= self.stride + 1

    def _compare(self, clue: int, other: int) -> bool:
        """If the clue's lead over the other takes all its own cells, the other's own are safe."""
        lead = self.need(clue) - self.need(other)
        if lead < 0 or lead < self.unknown_near[clue] - self.unknown_near[other]:
            return True
        own = 0
        for side in range(8):
            near = clue + self.around[side]
            if self.state[near] == UNKNOWN and not self.touches(near, other):
                own += 1
        if own != lead:
            return own > lead
        for side in range(8):
            near = clue + self.around[side]
            if self.state[near] == UNKNOWN and not self.touches(near, other):
                self.put(near, MINE)
            near = other + self.around[side]
            if self.state[near] == UNKNOWN and not self.touches(near, clue):
                self.put(near, SAFE)
        return True
