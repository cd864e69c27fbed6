"""The options that say where a server's data is."""

from pathlib import Path
from typing import Annotated

import typer

DataDirOption = Annotated[
    Path | None,
    typer.Option(
        envvar="MINEWISE_DATA_DIR",
        file_okay=False,
        help="Where races and profiles are kept. By default, your system's folder for such data.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="MINEWISE_DATABASE",
        metavar="URL",
        help="The PostgreSQL that keeps profiles and ranks, which any number of servers can share.",
    ),
]


def checked_database(url: str) -> str:
    from minewise.store.sql.engines import engine_for

    try:
        engine_for(url)
    except ValueError as error:
        raise typer.TyperException(f"--database: {error}.") from error
    return url
