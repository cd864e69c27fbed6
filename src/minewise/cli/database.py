"""Opens a server's database, for the host's commands, by the same options as `serve`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minewise.cli.addresses import checked_database

if TYPE_CHECKING:
    from minewise.store.sql.database import Database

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


@contextmanager
def hosts_database(data_dir: Path | None, url: str | None) -> Iterator["Database"]:
    """The one that a server with these options uses. It is never created or migrated here."""
    from minewise.server.options import Options
    from minewise.store.sql.database import Database
    from minewise.store.sql.errors import DatabaseUnavailableError

    options = Options(database=checked_database(url) if url else None)
    if data_dir:
        options = replace(options, data_dir=data_dir.expanduser())
    place = options.database_place
    if isinstance(place, Path) and not place.is_file():
        raise typer.TyperException(
            f"There are no profiles in {place.parent}. Give the server's --data-dir or --database."
        )
    try:
        with closing(Database(place, migrates=False)) as database:
            yield database
    except DatabaseUnavailableError as error:
        raise typer.TyperException(f"The database cannot be used: {error}.") from None
