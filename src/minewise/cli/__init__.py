"""The `minewise` command. Each module is one subcommand, and imports what is heavy when it runs."""

import sys
from typing import Annotated

import typer

from minewise.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"minewise {version('minewise')}")
        raise typer.Exit


@app.callback()
def _minewise(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """The Minesweeper that makes you better at it.

    With no command it runs `serve`, and takes the same options.
    """


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0][:1] == "-" and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="minewise", standalone_mode=False))
    except typer.TyperException as error:
        typer.echo(f"minewise: {_printable(error.format_message())}", err=True)
        sys.exit(2)


def _printable(message: str) -> str:
    """Messages quote what was typed, which must not reach the terminal as control codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in message)
