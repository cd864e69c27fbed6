"""A field in a terminal. Colour helps, but the characters alone say everything."""

from rich.console import Console
from rich.text import Text

from minewise.coach.words import percent
from minewise.rules import Cell, Position
from minewise.solver import Odds

_NUMBERS = ("dim", "blue", "green", "red", "magenta", "yellow", "cyan", "default", "default")
_LEGEND = "Covered cells show their chance of a mine in %, or ok if safe, or * if a mine."


def draw_odds(position: Position, odds: Odds) -> None:
    size, console = position.size, Console(highlight=False, soft_wrap=True)
    console.print("   " + "".join(f"{column + 1:^4}" for column in range(size.width)), style="dim")
    for row in range(size.height):
        cells = (_draw_cell(position, odds, (row, column)) for column in range(size.width))
        console.print(Text.assemble((f"{row + 1:>2} "[-4:], "dim"), *cells))
    console.print(_LEGEND, style="dim")
    if odds.estimated:
        console.print("This position is too much work to count: the percentages are estimates.")


def _draw_cell(position: Position, odds: Odds, cell: Cell) -> tuple[str, str]:
    chance = odds.probabilities[cell[0]][cell[1]]
    if chance is None:
        number = position.number(cell) or 0
        return f" {number or '.'}  ", _NUMBERS[number]
    if chance == 0:
        return " ok ", "bold black on green"
    if chance == 1:
        return " *  ", "bold white on red"
    return f"{percent(chance):^4}", "white on grey23" if chance < 0.5 else "white on dark_orange3"
