"""`minewise solve`: a position's odds and the next step."""

from typing import Annotated

import typer

from minewise import solver
from minewise.cli.sources import (
    MinesOption,
    MoveOption,
    StartOption,
    SymbolOption,
    how_it_was_read,
    position_in,
    read_source,
)
from minewise.cli.terminal import JsonOption, say, write_json


def solve(
    file: Annotated[
        str, typer.Argument(help="A position, a layout or a replay, or - for standard input.")
    ],
    mines: MinesOption = None,
    symbols: SymbolOption = None,
    start: StartOption = None,
    move: MoveOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a position's odds and say the next step."""
    reading = read_source(file, mines, symbols, start, move)
    position, which = position_in(reading, move)
    odds = solver.solve(position)
    say([*how_it_was_read(reading), which], aside=as_json)
    if as_json:
        best = solver.best_move(position)
        width, height, total = position.size.numbers
        write_json(
            {"width": width, "height": height, "mines": total}
            | {"probabilities": odds.probabilities, "safe": sorted(odds.safe), "best": best}
            | {"estimated": sorted(odds.estimated)}
        )
        return

    from minewise.cli.drawing import draw_odds, draw_telling
    from minewise.coach.advice import next_step

    draw_odds(position, odds)
    for telling in next_step(position, odds):
        draw_telling(position, telling)
