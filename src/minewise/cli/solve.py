"""`minewise solve`: a position's odds and the next step."""

from dataclasses import replace
from typing import Annotated

import typer

from minewise import solver
from minewise.cli.terminal import JsonOption, read_text, write_json
from minewise.rules import Position


def solve(
    file: Annotated[
        str, typer.Argument(help="A position in a .mine file, or - for standard input.")
    ],
    mines: Annotated[
        int | None, typer.Option(help="All the field's mines, flagged ones too.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a position's odds and say the next step."""
    position = Position.from_text(read_text(file))
    if mines is not None:
        position = Position(replace(position.size, mines=mines), position.cells)
    odds = solver.solve(position)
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
