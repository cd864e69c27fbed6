"""Terminal output in which a user's text cannot act as markup or control codes."""

import io
import json
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]
SizeArgument = Annotated[
    str, typer.Argument(help="A name such as expert, or columns x rows / mines, such as 20x12/50.")
]
BOT_HELP = "module:function or file.py:function, from a position to the cell to open."


def write_json(value: object) -> None:
    typer.echo(json.dumps(value))


def say(lines: Iterable[str | None], aside: bool = False) -> None:
    """Plain lines, with no markup. Those said `aside` go to standard error, out of a pipe's way."""
    for line in lines:
        if line is not None:
            typer.echo(printable(line), err=aside)


def utc_date(ms: int | None) -> str:
    return "-" if ms is None else datetime.fromtimestamp(ms / 1000, UTC).date().isoformat()


def give_up_output() -> None:
    """After a write has failed, or Python would try again on its way out, and complain of that."""
    sys.stdout = io.StringIO()


def printable(text: str) -> str:
    """Text from a user or a file must not reach the terminal as control codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
