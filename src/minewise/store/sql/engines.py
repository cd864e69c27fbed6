"""How each kind of database is opened, and how a transaction begins in it."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

CONNECTIONS = 6
WRITES = "minewise_writes"
"""The execution option that marks a transaction which may write."""

_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")
# Without these, a request to a machine that has vanished would wait for many minutes.
_TIMEOUTS = {"connect_timeout": "3", "tcp_user_timeout": "10000", "keepalives_idle": "5"}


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
    url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
    try:
        return create_engine(url, pool_size=CONNECTIONS, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise ValueError("PostgreSQL needs Minewise installed with its extra, [postgres]") from None


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True)

    @event.listens_for(engine, "do_connect")
    def make_folder(*_: object) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would leave out reads and changes to the schema.
        connection.isolation_level = None
        connection.executescript("""
            PRAGMA busy_timeout = 10000;
            PRAGMA journal_mode = WAL;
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
