"""Reading what a command is given, and writing to a terminal without being fooled by it."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from minewise.rules import InputError

LARGEST_FILE_BYTES = 4 * 2**20

JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]


def read_file(name: str) -> bytes:
    """The file's bytes; for `-`, those of standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror or error}.") from error
    if len(content) > LARGEST_FILE_BYTES:
        raise InputError(f"{name} is larger than the limit of 4 MB.")
    return content


def write_json(value: object) -> None:
    typer.echo(json.dumps(value))


def printable(text: str) -> str:
    """Text from a user or a file must not reach the terminal as control codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
