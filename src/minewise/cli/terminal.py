"""Reading what a command is given, and writing to a terminal without being fooled by it."""

import codecs
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from minewise.rules import InputError

LARGEST_FILE_BYTES = 4 * 2**20

JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]
SizeArgument = Annotated[
    str, typer.Argument(help="A name such as expert, or columns x rows / mines, such as 20x12/50.")
]


def read_file(name: str) -> bytes:
    """The file's bytes; for `-`, those of standard input."""
    called = "standard input" if name == "-" else name
    if name == "-" and sys.stdin is None:
        raise InputError(f"Cannot read {called}: it is closed.")
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {called}: {error.strerror or error}.") from error
    if len(content) > LARGEST_FILE_BYTES:
        raise InputError(f"Cannot read {called}: it is larger than the limit of 4 MB.")
    return content


def read_text(name: str) -> str:
    """UTF-8, or the UTF-16 that Notepad and PowerShell write."""
    content = read_file(name)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def write_json(value: object) -> None:
    typer.echo(json.dumps(value))


def printable(text: str) -> str:
    """Text from a user or a file must not reach the terminal as control codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
