"""A quick test that no layout fits a position. Formats cannot call the solver."""

from minewise.rules import COVERED, EXPLODED, Position


def has_contradiction(position: Position) -> bool:
    """Whether following single numbers leads to one that cannot be met. Flags prove nothing."""
    cells, around = position.cells, position.size.around
    is_mine = {
        at: cell == EXPLODED for at, cell in enumerate(cells) if not COVERED <= cell < EXPLODED
    }
    clues = {at for at, cell in enumerate(cells) if cell < COVERED}
    waiting = set(clues)
    while waiting:
        clue = waiting.pop()
        unknown = [near for near in around[clue] if near not in is_mine]
        needed = cells[clue] - sum(is_mine.get(near, False) for near in around[clue])
        if not 0 <= needed <= len(unknown):
            return True
        if needed in (0, len(unknown)):
            for near in unknown:
                is_mine[near] = needed > 0
                waiting |= clues.intersection(around[near])
    return False
