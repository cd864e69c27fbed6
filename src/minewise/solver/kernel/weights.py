"""Counts of layouts, and runs of them, in one growing array.

A field with n cells has at most 2^n layouts, and every count is a whole number. So up to
1,000 cells a double neither overflows nor underflows, and a count is zero only if it truly
is. Beyond that the counts are kept as logarithms, where the same holds.
"""

import math

from minewise.solver.kernel.memory import Memory

PLAIN_CELLS = 1000
LOG_OF_ZERO = float("-inf")


class Weights:
    def __init__(self, area: int) -> None:
        self.memory = Memory()
        self.capacity, self.used = 1024, 0
        self.values = self.memory.reals(self.capacity)
        self.logs = area > PLAIN_CELLS
        # The steps that it takes to carry one weight forward and back.
        self.cost = 60 if self.logs else 8
        self.zero, self.one = (LOG_OF_ZERO, 0.0) if self.logs else (0.0, 1.0)
        self.log_factorial = self.memory.reals(area + 1)
        # Compensated, because a plain sum of 10,000 logarithms would lose the ninth digit.
        lost = 0.0
        for count in range(2, area + 1):
            term = math.log(count) - lost
            self.log_factorial[count] = self.log_factorial[count - 1] + term
            lost = (self.log_factorial[count] - self.log_factorial[count - 1]) - term

    def take(self, length: int) -> int:
        """Where a new run of zeros starts."""
        start = self.used
        self.used += length
        if self.used > self.capacity:
            self.resize(self.used + self.used // 2)
        for at in range(start, self.used):
            self.values[at] = self.zero
        return start

    def resize(self, capacity: int) -> None:
        self.capacity = capacity
        self.values = self.memory.resize_reals(self.values, capacity)

    def of(self, number: float) -> float:
        if not self.logs:
            return number
        return math.log(number) if number else self.zero

    def choose(self, cells: int, mines: int) -> float:
        if mines < 0 or mines > cells:
            return self.zero
        table = self.log_factorial
        log = table[cells] - table[mines] - table[cells - mines]
        return log if self.logs else math.exp(log)

    def plus(self, first: float, second: float) -> float:
        if not self.logs:
            return first + second
        high, low = max(first, second), min(first, second)
        return high if low == self.zero else high + math.log1p(math.exp(low - high))

    def times(self, first: float, second: float) -> float:
        return first + second if self.logs else first * second

    def ratio(self, part: float, whole: float) -> float:
        return math.exp(part - whole) if self.logs else part / whole

    def add_run(self, target: int, source: int, length: int, factor: float) -> None:
        """Add a multiple of one run to another."""
        values = self.values
        if self.logs:
            for at in range(length):
                values[target + at] = self.plus(values[target + at], values[source + at] + factor)
        else:
            for at in range(length):
                values[target + at] += values[source + at] * factor

    def dot(self, first: int, second: int, length: int) -> float:
        total = self.zero
        for at in range(length):
            total = self.plus(total, self.times(self.values[first + at], self.values[second + at]))
        return total
