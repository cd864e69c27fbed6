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

_EARLIER = "an earlier release wrote it. Start this release's server once, to bring it up to date"
_NOT_OURS = "no Minewise server has kept profiles in it"


class Database:
    """Its methods block, and raise DatabaseUnavailableError. Any thread may call them.

    It is prepared before its first use, and again after a fault, which a restore may have caused.
    """

    def __init__(self, place: Path | str, migrates: bool = True) -> None:
        self.engine = engine_for(place)
        self._migrates, self._prepared = migrates, False

    def read(self, work: Work[Answer]) -> Answer:
        return self._run(work, writes=False)

    def write(self, work: Work[Answer]) -> Answer:
        """All of it is on disk when this returns, and none of it if `work` raises."""
        return self._run(work, writes=True)

    def prepare(self) -> None:
        """See that it has this release's schema. If it has, nothing is written or locked."""
        # Imported here, since Alembic would slow every start.
        from minewise.store.sql.migrations import migrate, version_of, versions

        try:
            with self._transaction(writes=False) as connection:
                version = version_of(connection)
            if version != versions()[-1]:
                if not self._migrates:
                    raise DatabaseUnavailableError(_EARLIER if version else _NOT_OURS)
                with self._transaction(writes=True) as connection:
                    migrate(connection)
        except DatabaseUnavailableError:
            self._prepared = False
            raise
        self._prepared = True

    def close(self) -> None:
        self.engine.dispose()

    def _run(self, work: Work[Answer], writes: bool) -> Answer:
        if not self._prepared:
            self.prepare()
        with self._transaction(writes) as connection:
            return work(connection)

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
            self._prepared = False
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
            raise DatabaseUnavailableError(cause) from None
