"""`minewise generate`: make fields."""

import secrets
from typing import Annotated

import typer

from minewise.cli.terminal import JsonOption, SizeArgument, write_json
from minewise.formats.generated import rows_of
from minewise.rules import Cell, Draws, Layout, Size, cell_name
from minewise.solver import Grade, no_guess_field


def generate(
    size: SizeArgument,
    no_guess: Annotated[
        bool, typer.Option("--no-guess", help="Only fields that deduction clears.")
    ] = False,
    grade: Annotated[
        Grade | None, typer.Option(help="The hardest deduction needed. Implies --no-guess.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many fields.")] = 1,
    seed: Annotated[str | None, typer.Option(help="The same seed makes the same fields.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Make fields, each with the cell to start at."""
    parsed = Size.parse(size)
    seed = secrets.token_hex(8) if seed is None else seed
    for at in range(count):
        own_seed = f"{seed}/{at}" if at else seed
        if no_guess or grade:
            field = no_guess_field(parsed, own_seed, grade)
            _write(field.layout, field.start, field.grade, as_json)
        else:
            start = parsed.cell(Draws(own_seed).below(parsed.area))
            _write(Layout.seeded(parsed, own_seed, start), start, None, as_json)


def _write(layout: Layout, start: Cell, grade: Grade | None, as_json: bool) -> None:
    size = layout.size
    if as_json:
        write_json(
            {"width": size.width, "height": size.height, "start": start}
            | {"mine_cells": sorted(layout.mines), "bbbv": layout.bbbv, "grade": grade}
        )
        return
    kind = f", no-guess ({grade})" if grade else ""
    typer.echo(f"{size}{kind}, 3BV {layout.bbbv}, start at {cell_name(start)}")
    typer.echo("\n".join([*rows_of(layout), ""]))
