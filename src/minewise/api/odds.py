"""The odds in a position, as they are written on its cells."""

from msgspec import Struct

from minewise.api.request import Request
from minewise.api.wire import SentPosition
from minewise.coach.words import percent
from minewise.rules import COVERED, EXPLODED, Position
from minewise.solver import Odds, solve


class SentOdds(Struct):
    cells: list[str]
    """As written on each cell: "18", "<1", or "" for none."""
    note: str


def respond(request: Request) -> SentOdds:
    position = request.json(SentPosition).read()
    return written_odds(position, solve(position))


def written_odds(position: Position, odds: Odds) -> SentOdds:
    """The cells that touch no number share one chance. Unless certain, it is said only once."""
    cells, around = position.cells, position.size.around
    written, elsewhere = [], set()
    for cell, chance in enumerate(each for row in odds.probabilities for each in row):
        if chance is None or cells[cell] == EXPLODED:
            written.append("")
        elif 0 < chance < 1 and all(cells[near] >= COVERED for near in around[cell]):
            written.append("")
            elsewhere.add(chance)
        else:
            written.append(percent(chance).removesuffix("%"))
    note = "Estimated risk in %" if odds.estimated else "Risk in %"
    return SentOdds(written, note + (f"; elsewhere {percent(min(elsewhere))}" if elsewhere else ""))
