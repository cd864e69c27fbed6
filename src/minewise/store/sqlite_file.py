"""Opening the SQLite file for one server alone, and what to do when that fails."""

import sqlite3
from pathlib import Path

VERSION = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    CREATE TABLE IF NOT EXISTS logs (code TEXT PRIMARY KEY, created INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL REFERENCES logs ON DELETE CASCADE,
        time INTEGER NOT NULL,
        data BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS logs_by_age ON logs (created);
    CREATE INDEX IF NOT EXISTS entries_by_log ON entries (code);
    PRAGMA user_version = {VERSION};
"""


class FileInUseError(OSError):
    """Another server holds the file's lock."""


class NewerFileError(sqlite3.DatabaseError):
    """The file's version is above this release's."""


def lock(path: Path) -> sqlite3.Connection:
    """Keep other servers off the file until the result is closed, or this process ends.

    The lock is on an empty database beside it, so backups can still read the file itself.
    """
    # The folder holds the mines of races under way.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    holder = sqlite3.connect(path.with_suffix(".lock"), timeout=0)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        holder.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise FileInUseError("another Minewise server is using it") from error
        raise
    return holder


def connect(path: Path) -> sqlite3.Connection:
    """A statement commits itself, unless BEGIN came before it."""
    database = sqlite3.connect(path, isolation_level=None)
    try:
        if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise NewerFileError("a later release of Minewise wrote it")
        database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database


def remedy(error: sqlite3.Error | OSError) -> str:
    """What the host can do about this error."""
    if isinstance(error, FileInUseError):
        return "Stop that server, give this one its own --data-dir, or run both with --redis."
    if isinstance(error, NewerFileError):
        return "Upgrade Minewise, or choose another --data-dir."
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return (
                "Stop the server, delete that file and its -wal and -shm files, and start again. "
                "Only the last hour's races are lost."
            )
        case sqlite3.SQLITE_BUSY:
            return "Close the program that is writing to it."
    return "Check the folder's permissions and free space, or choose another --data-dir."
