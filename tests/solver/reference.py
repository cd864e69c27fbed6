"""Slow and obvious answers, which share no code with the solver."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations

from tests.rules.reference import block, cells


@lru_cache
def numbers(position):
    return tuple(cell for cell in cells(position.size) if position.number(cell) is not None)


@lru_cache
def exploded(position):
    return frozenset(filter(position.is_exploded, cells(position.size)))


@lru_cache
def covered(position):
    return tuple(sorted(set(cells(position.size)) - set(numbers(position)) - exploded(position)))


@lru_cache
def layouts(position):
    """Every set of mines that fits. Callers share the list, so they must not change it."""
    size, known = position.size, exploded(position)
    if len(known) > size.mines:
        return []
    fitting = list(map(known.union, combinations(covered(position), size.mines - len(known))))
    for clue in numbers(position):
        near, number = block(size, clue), position.number(clue)
        fitting = [mines for mines in fitting if len(near & mines) == number]
    return fitting


def chances(position):
    fitting = layouts(position)
    return {
        cell: Fraction(sum(cell in mines for mines in fitting), len(fitting))
        for cell in covered(position)
    }


def safe_by_single_numbers(position):
    safe, mines, before = set(numbers(position)), set(exploded(position)), None
    while before != (before := len(safe) + len(mines)):
        for clue in numbers(position):
            near = block(position.size, clue)
            if len(near & mines) == position.number(clue):
                safe |= near - mines
            if len(near - safe) == position.number(clue):
                mines |= near - safe
    return safe


def can_meet(position, clues, mines=(), safe=(), with_total=False):
    """Whether some layout with these mines and safe cells meets the clues, ignoring all others."""
    size, mines = position.size, {*mines, *exploded(position)}
    unknown = set(covered(position)) - mines - set(safe)
    around = [block(size, clue) for clue in clues]
    border = list(dict.fromkeys(cell for near in around for cell in sorted(near & unknown)))
    elsewhere = len(unknown) - len(border)

    @cache
    def fill(at, lacks, left):
        later = set(border[at:])
        if any(not 0 <= n <= len(near & later) for n, near in zip(lacks, around, strict=True)):
            return False
        if not later:
            return not with_total or 0 <= left <= elsewhere
        fewer = tuple(n - (border[at] in near) for n, near in zip(lacks, around, strict=True))
        return fill(at + 1, lacks, left) or fill(at + 1, fewer, left - 1)

    lacks = tuple(position.number(clue) - len(block(size, clue) & mines) for clue in clues)
    return fill(0, lacks, size.mines - len(mines))


def wins_by_cell(position):
    """For each covered cell, how many layouts are won by opening it and then playing perfectly."""
    around = {cell: block(position.size, cell) for cell in covered(position)}

    def outcomes(cell, fitting):
        shows = defaultdict(list)
        for mines in fitting:
            if cell not in mines:
                shows[len(around[cell] & mines)].append(mines)
        return [tuple(group) for group in shows.values()]

    @cache
    def most_wins(fitting):
        splits = (outcomes(cell, fitting) for cell in around)
        return max((sum(map(most_wins, s)) for s in splits if s and s != [fitting]), default=1)

    fitting = tuple(layouts(position))
    return {cell: sum(map(most_wins, outcomes(cell, fitting))) for cell in around}


def is_cleared(layout, start, by_pairs):
    """Whether single numbers, and if allowed pairs of them, open every safe cell."""
    size, opened, found = layout.size, {start}, set()
    around = {cell: block(size, cell) for cell in cells(size)}
    while len(opened) < size.area - size.mines:
        unknown = {frozenset(around[cell] - opened - found) for cell in opened} - {frozenset()}
        lacks = {near: len(near & layout.mines) for near in unknown}
        settled = {cell for near in unknown if lacks[near] in (0, len(near)) for cell in near}
        if by_pairs and not settled:
            for low in unknown:
                for high in unknown:
                    if low & high and lacks[high] - lacks[low] == len(high - low):
                        settled |= low ^ high
        if not settled:
            return False
        opened |= settled - layout.mines
        found |= settled & layout.mines
    return True
