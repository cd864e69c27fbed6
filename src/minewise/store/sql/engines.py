"""How each kind of database is opened, and how a transaction begins in it."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

CONNECTIONS = 6
WRITES = "minewise_writes"
"""The execution option that marks a transaction which may write."""

_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")
# Without these, a request to a machine that has vanished would wait for many minutes.
_TIMEOUTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
}
_LOCK_SECONDS = 10


def engine_for(place: Path | str) -> Engine:
    """For SQLite's file or PostgreSQL's URL. Raises ValueError with advice if it cannot be used."""
    return _sqlite(place) if isinstance(place, Path) else _postgresql(place)


def _postgresql(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in _POSTGRESQL:
        # The URL is not repeated, since it may hold a password.
        raise ValueError("it needs a URL such as postgresql://user:password@localhost/minewise")
    if text.count("@") > 1:
        # Part of the password would be taken for the host's name, which errors repeat.
        raise ValueError("write an @ in its user's name or password as %40")
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    try:
        engine = create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise ValueError("PostgreSQL needs Minewise installed with its extra, [postgres]") from None

    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _: object) -> None:
        # A server that freezes in a transaction must not hold its locks against the others.
        connection.cursor().execute(
            f"SET lock_timeout = '{_LOCK_SECONDS}s';SET idle_in_transaction_session_timeout = '60s'"
        )
        connection.commit()

    return engine


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(
        url, pool_size=CONNECTIONS, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS}
    )

    @event.listens_for(engine, "do_connect")
    def make_folder(*_: object) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would leave out reads and changes to the schema.
        connection.isolation_level = None
        _switch_to_wal(connection)
        connection.executescript("""
            PRAGMA synchronous = FULL;
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;
        """)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that read before it asked to write would fail, where this one waits.
        writes = connection.get_execution_options().get(WRITES)
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """Of two that switch at once, SQLite refuses one without the wait that it gives to others."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").close()
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
