"""The `minewise` command. A subcommand has a module, and imports what is heavy when it runs."""

import errno
import io
import sys
from typing import Annotated

import typer

from minewise.cli.arena import arena
from minewise.cli.convert import convert
from minewise.cli.export import export
from minewise.cli.generate import generate
from minewise.cli.join import join
from minewise.cli.profiles import profiles
from minewise.cli.progress import progress
from minewise.cli.ranks import ranks
from minewise.cli.review import review
from minewise.cli.selfplay import selfplay
from minewise.cli.serve import serve
from minewise.cli.solve import solve
from minewise.cli.terminal import give_up_output, printable
from minewise.rules import InputError
from minewise.solver import COMPILED

_HELP = ["-h", "--help"]

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": _HELP},
)
for command in (serve, export, solve, review, progress, convert, generate, selfplay, arena, join):
    app.command()(command)
app.add_typer(profiles, name="profiles")
app.add_typer(ranks, name="ranks")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        solver = "compiled" if COMPILED else "interpreted: install with a C compiler for speed"
        typer.echo(f"minewise {version('minewise')} (solver {solver})")
        typer.echo(f"Device coach: {_device_coach_state()}")
        raise typer.Exit


def _device_coach_state() -> str:
    from minewise.device import Parts

    parts = Parts()
    if parts.ready:
        return "ready."
    if obstacle := parts.obstacle():
        return f"missing, so the coach needs the server. {obstacle}"
    return "not built yet. The server builds it when it starts."


@app.callback()
def _minewise(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """The Minesweeper that makes you better at it.

    With no command it runs `serve`, and takes the same options.
    """


def _message(error: typer.TyperException | InputError) -> str:
    if isinstance(error, InputError):
        return str(error)
    message = error.format_message()
    # typer's "Missing command." and "Missing argument 'bots'." do not say what would do.
    if message.startswith("Missing") and (context := getattr(error, "ctx", None)):
        return f"{message} See `{context.command_path} --help`."
    return message


def main() -> None:
    # A player's name may be in a script that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0][:1] == "-" and arguments[0] not in (*_HELP, "--version")):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="minewise", standalone_mode=False))
    except (typer.TyperException, InputError) as error:
        typer.echo(f"minewise: {printable(_message(error))}", err=True)
        sys.exit(2)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        typer.echo(f"minewise: Cannot write: {error.strerror}.", err=True)
        give_up_output()
        sys.exit(2)
