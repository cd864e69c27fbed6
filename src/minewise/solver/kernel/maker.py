"""Makes no-guess fields.

Mines are laid at random, and the field is played by deduction from its start cell. Where play is
stuck, one cell at the stuck border trades places with a cell of the other kind from anywhere on the
field, and play goes on. Taking from anywhere is what keeps the mines evenly spread. A trade can
spoil a deduction made earlier, so the field is played again from the start, until a pass needs no
trade.
"""

from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import MINE, SAFE, UNKNOWN

# The hardest kind of deduction: one number, two, or any.
BASIC, PATTERNS, ADVANCED = 0, 1, 2
WORD = 0xFFFFFFFF


class Maker:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.board = self.counter.board
        self.memory = Memory()
        self.mined = self.memory.ints(self.board.span)
        self.kept_clear = self.memory.ints(self.board.span)
        self.stuck = self.memory.ints(self.board.area)
        self.covered = bytes([UNKNOWN]) * self.board.area
        self.mines = self.start = self.grade = self.safe_left = self.looked = self.trades = 0
        self.draw = 1

    def make(self, mines: int, start: int, least: int, most: int, seed: int) -> bool:
        """Leave in `mined` a field of a grade from `least` to `most`. False if out of steps."""
        board = self.board
        self.mines, self.start, self.draw = mines, board.spots[start], seed or 1
        self._keep_start_clear()
        self._lay()
        while self._play(most):
            if not self.trades:
                if self.grade >= least:
                    return True
                self._lay()
        return False

    def _below(self, bound: int) -> int:
        self.draw ^= self.draw << 13 & WORD
        self.draw ^= self.draw >> 17
        self.draw ^= self.draw << 5 & WORD
        return self.draw * bound >> 32

    def _keep_start_clear(self) -> None:
        board, opening = self.board, 0
        for cell in range(board.area):
            spot = board.spots[cell]
            self.kept_clear[spot] = spot == self.start or board.touches(spot, self.start)
            opening += self.kept_clear[spot]
        if self.mines > board.area - opening:
            for side in range(8):
                self.kept_clear[self.start + board.around[side]] = 0

    def _lay(self) -> None:
        for spot in range(self.board.span):
            self.mined[spot] = 0
        for _ in range(self.mines):
            self.mined[self._any_spot(0)] = 1

    def _any_spot(self, mined: int) -> int:
        while True:
            spot = self.board.spots[self._below(self.board.area)]
            self.counter.spend(10)
            if self.mined[spot] == mined and not self.kept_clear[spot]:
                return spot

    def _play(self, most: int) -> bool:
        """One pass over the field, trading where it is stuck. False if the budget ran out."""
        board, counter = self.board, self.counter
        board.load(self.covered, self.mines)
        board.put(self.start, SAFE)
        self.grade, self.safe_left = BASIC, board.area - self.mines
        self.looked = self.trades = 0
        counter.spend(100 * board.span)
        while counter.spend(14 * board.span):
            self._open_safe_cells()
            if not self.safe_left:
                return True
            if most >= PATTERNS and self._settle_by_pairs():
                self.grade = max(self.grade, PATTERNS)
            elif most >= ADVANCED and self._settle_by_counting():
                self.grade = ADVANCED
            elif not self._trade():
                return False
        return False

    def _open_safe_cells(self) -> None:
        board = self.board
        board.propagate()
        while self.looked < board.trail_length:
            spot = board.trail[self.looked] >> 4
            self.looked += 1
            if board.state[spot] == SAFE:
                board.put(spot, self._number(spot))
                self.safe_left -= 1
                board.propagate()
        # Nothing here is ever undone, and trades would overfill the trail.
        self.looked = board.trail_length = 0

    def _number(self, spot: int) -> int:
        number = 0
        for side in range(8):
            number += self.mined[spot + self.board.around[side]]
        return number

    def _settle_by_pairs(self) -> bool:
        self.board.compare_pairs()
        return self.board.trail_length > 0

    def _settle_by_counting(self) -> bool:
        self.counter.count(True)
        self.counter.weigh()
        self.counter.settle_certain()
        return self.board.trail_length > 0

    def _trade(self) -> bool:
        board = self.board
        count = self._find_stuck(True) or self._find_stuck(False)
        if not count:
            return False
        spot = self.stuck[self._below(count)]
        other = self._any_spot(1 - self.mined[spot])
        self._flip(spot)
        self._flip(other)
        board.notice(spot)
        board.notice(other)
        for side in range(8):
            board.notice(spot + board.around[side])
            board.notice(other + board.around[side])
        self.trades += 1
        return True

    def _find_stuck(self, at_numbers: bool) -> int:
        """The unknown cells beside numbers, or else the mines that wall the unknown cells in."""
        board, count = self.board, 0
        for cell in range(board.area):
            spot = board.spots[cell]
            if at_numbers:
                found = False
                if board.state[spot] == UNKNOWN and not self.kept_clear[spot]:
                    for side in range(8):
                        found = found or board.state[spot + board.around[side]] <= 8
            else:
                found = board.state[spot] == MINE and board.unknown_near[spot] > 0
            if found:
                self.stuck[count] = spot
                count += 1
        return count

    def _flip(self, spot: int) -> None:
        """Turn a mine into a safe cell or back, and keep all that the board knows true."""
        board = self.board
        self.mined[spot] = 1 - self.mined[spot]
        change = 1 if self.mined[spot] else -1
        for side in range(8):
            if board.state[spot + board.around[side]] <= 8:
                board.state[spot + board.around[side]] += change
        if board.state[spot] != UNKNOWN:
            board.tally(spot, -1)
            board.state[spot] = MINE if self.mined[spot] else self._number(spot)
            board.tally(spot, 1)
        else:
            self.safe_left -= change
