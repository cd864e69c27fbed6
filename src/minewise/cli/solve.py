"""`minewise solve`: a position's odds and the next step."""

from typing import Annotated

import typer

from minewise import solver
from minewise.cli.sources import (
    GameOption,
    MinesOption,
    MoveOption,
    StartOption,
    SymbolOption,
    how_it_was_read,
    position_in,
    read_source,
)
from minewise.cli.terminal import JsonOption, say, write_json
from minewise.rules import InputError, Position
from minewise.solver.crop import Crop, Side

_WALLS = "The edges are taken as walls. For a part of a field, use --cut."


def solve(
    file: Annotated[
        str, typer.Argument(help="A position, a layout or a replay, or - for standard input.")
    ],
    mines: MinesOption = None,
    symbols: SymbolOption = None,
    start: StartOption = None,
    move: MoveOption = None,
    game: GameOption = 1,
    cut: Annotated[
        str | None,
        typer.Option(
            metavar="SIDES",
            help="For a part of a field: its cut sides, such as top,left, or all or none. "
            "It needs no mine count, and shows only what is certain.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a position's odds and say the next step."""
    if cut is not None and mines is not None:
        raise InputError("--cut takes no mine count. Leave out --mines or --cut.")
    sides = None if cut is None else _sides(cut)
    reading = read_source(file, mines, symbols, start, move, game, needs_mines=sides is None)
    position, which = position_in(reading, move)
    if sides is not None:
        if not isinstance(reading.value, Position):
            raise InputError("--cut is for a position, but this file holds a whole field.")
        _solve_crop(
            Crop(position.size, position.cells, sides), how_it_was_read(reading, False), as_json
        )
        return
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

    from minewise.cli.drawing import draw_explanation, draw_odds
    from minewise.coach.advice import next_step

    draw_odds(position, odds)
    if isinstance(reading.value, Position):
        say([_WALLS])
    for explanation in next_step(position, odds):
        draw_explanation(position, explanation)


def _solve_crop(crop: Crop, remarks: list[str], as_json: bool) -> None:
    from minewise.cli.drawing import draw_certain, draw_explanation
    from minewise.coach.crops import analyse_crop

    found = analyse_crop(crop)
    say(remarks, aside=as_json)
    if as_json:
        cut = [side for side in Side if side in crop.cut]
        write_json(
            {"width": crop.size.width, "height": crop.size.height, "cut": cut}
            | {"safe": sorted(found.certain.safe), "mine_cells": sorted(found.certain.mines)}
            | {"complete": found.certain.complete}
        )
        return
    draw_certain(crop, found.certain)
    say([f"{found.headline} {found.summary}"])
    for step in found.steps:
        draw_explanation(crop, step)


def _sides(text: str) -> frozenset[Side]:
    match names := text.lower().replace(",", " ").split():
        case ["all"]:
            return frozenset(Side)
        case ["none"]:
            return frozenset()
    if not names or not set(names) <= set(Side):
        raise InputError(
            "--cut takes all, none, or some of top, bottom, left and right, such as top,left, "
            f"not {text[:30]!r}."
        )
    return frozenset(map(Side, names))
