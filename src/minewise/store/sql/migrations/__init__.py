"""Brings a database to this release's schema. A released file in `versions` never changes."""

from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from minewise.store.sql.errors import DatabaseUnavailableError

VERSION_TABLE = "minewise_version"
_ADVISORY_LOCK = int.from_bytes(b"minewise")
# Alembic keeps the migration under way in a global.
_one_at_a_time = Lock()


def migrate(connection: Connection, to: str = "head") -> None:
    """In a transaction that writes. A second server waits for it, and then finds nothing to do."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    version = context.get_current_revision()
    if version not in (None, *known):
        raise DatabaseUnavailableError(
            "a later release of Minewise wrote it, so it is left alone. Upgrade Minewise"
        )
    if version != known[0]:
        with _one_at_a_time:
            command.upgrade(config, to)
