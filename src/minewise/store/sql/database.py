"""Transactions on a database that may come and go."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from minewise.store.sql.engines import WRITES, engine_for
from minewise.store.sql.errors import DatabaseUnavailableError

Answer = TypeVar("Answer")
Work = Callable[[Connection], Answer]


class Database:
    """Its methods block, and raise DatabaseUnavailableError. Any thread may call them.

    It is migrated before its first use, and again after a fault, which a restore may have caused.
    """

    def __init__(self, place: Path | str) -> None:
        self.engine = engine_for(place)
        self._migrated = False

    def read(self, work: Work[Answer]) -> Answer:
        return self._run(work, writes=False)

    def write(self, work: Work[Answer]) -> Answer:
        """All of it is on disk when this returns, and none of it if `work` raises."""
        return self._run(work, writes=True)

    def close(self) -> None:
        self.engine.dispose()

    def _run(self, work: Work[Answer], writes: bool) -> Answer:
        if not self._migrated:
            self._migrate()
        with self._transaction(writes) as connection:
            return work(connection)

    def _migrate(self) -> None:
        # Imported here, since Alembic would slow every start.
        from minewise.store.sql.migrations import migrate

        with self._transaction(writes=True) as connection:
            migrate(connection)
        self._migrated = True

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                connection.execution_options(**{WRITES: writes})
                with connection.begin():
                    yield connection
        except (IntegrityError, DataError):
            raise
        except (DBAPIError, OSError) as error:
            self._migrated = False
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise DatabaseUnavailableError(cause) from None
