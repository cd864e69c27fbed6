"""Brings a database to this release's schema. A released file in `versions` never changes."""

from functools import cache
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, func, inspect, select, table

from minewise.store.sql.errors import DatabaseUnavailableError

VERSION_TABLE = "minewise_version"
_ADVISORY_LOCK = int.from_bytes(b"minewise")
# Alembic keeps the migration under way in a global.
_one_at_a_time = Lock()


@cache
def versions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory(str(Path(__file__).parent)).walk_revisions()
    return [script.revision for script in scripts][::-1]


def version_of(connection: Connection) -> str | None:
    """None if it holds nothing of ours. One that this release does not know is refused."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    version: str | None = connection.scalar(select(table(VERSION_TABLE, column("version_num"))))
    if version not in (None, *versions()):
        raise DatabaseUnavailableError(
            "a later release of Minewise wrote it, so it is left alone. Upgrade Minewise"
        )
    return version


def migrate(connection: Connection, to: str = "head") -> None:
    """In a transaction that writes. A second server waits for it, and then finds nothing to do."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    if version_of(connection) == versions()[-1]:
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, to)
