"""`minewise export`: write the site as static files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minewise.cli.terminal import say
from minewise.rules import InputError

if TYPE_CHECKING:
    from minewise.device import Parts

_WITHOUT_COACH = "It has no coach: no hints, reviews, training, analyser, no-guess fields or races."


def export(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="An earlier export in it is replaced. Other files are left alone."
        ),
    ],
    base: Annotated[
        str, typer.Option(metavar="/PATH/", help="Where the site will stand on its host.")
    ] = "/",
    no_device_coach: Annotated[
        bool,
        typer.Option("--no-device-coach", help="Leave out the coach, which needs npm to build."),
    ] = False,
) -> None:
    """Write the site as static files, for any file host."""
    from minewise.site.export import checked_base, exported_files
    from minewise.site.folder import write_export

    base = checked_base(base)
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file. Name a folder.")
        files = exported_files(base, None if no_device_coach else _built_coach())
        write_export(folder, files)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from error
    megabytes = sum(map(len, files.values())) / 1e6
    say(
        [
            f"Exported {len(files)} files, {megabytes:.1f} MB, to {folder}.",
            f"Publish that folder at the path {base} of a host with HTTPS.",
            _WITHOUT_COACH if no_device_coach else None,
        ]
    )


def _built_coach() -> "Parts":
    from minewise.device import BuildError, Parts

    parts = Parts()
    try:
        if not parts.ready:
            parts.check()
            say(["Building the coach for the browser. It takes about a minute, once."], aside=True)
            parts.build()
    except BuildError as error:
        say(error.output.splitlines(), aside=True)
        raise InputError(
            f"Nothing was written, as the coach cannot be built. {error} "
            "To export the game without hints and reviews, add --no-device-coach."
        ) from error
    return parts
