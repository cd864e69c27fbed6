"""Estimates for a position that is too much work to count.

Each number in turn scales the odds of its uncertain neighbours toward the mines that it lacks, and
so does the total of mines. After a few rounds, all of them are nearly met.
"""

from minewise.rules import Cell, Position

_ROUNDS = 12
_NEVER_SURER_THAN = 0.001


def estimate(position: Position, probabilities: list[list[float | None]]) -> frozenset[Cell]:
    """Replace every chance that is not certain by an estimate, and return those cells."""
    size = position.size
    chances = [chance or 0.0 for row in probabilities for chance in row]
    uncertain = [index for index, chance in enumerate(chances) if 0 < chance < 1]
    groups = [(uncertain, size.mines - chances.count(1))]
    for index, number in enumerate(position.cells):
        around = size.around[index]
        if number <= 8 and (cells := [near for near in around if 0 < chances[near] < 1]):
            groups.append((cells, number - sum(chances[near] == 1 for near in around)))

    for _ in range(_ROUNDS):
        for cells, mines in groups:
            expected = sum(chances[index] for index in cells)
            if not 0 < mines < len(cells):
                continue
            scale = mines * (len(cells) - expected) / (expected * (len(cells) - mines))
            for index in cells:
                scaled = chances[index] * scale
                chance = scaled / (scaled + 1 - chances[index])
                chances[index] = min(max(chance, _NEVER_SURER_THAN), 1 - _NEVER_SURER_THAN)

    for index in uncertain:
        row, column = size.cell(index)
        probabilities[row][column] = chances[index]
    return frozenset(map(size.cell, uncertain))
