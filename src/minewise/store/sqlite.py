"""The store for one server: a file, and nothing to start."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from minewise.store.batches import Batches
from minewise.store.contract import KEPT_MS, Follower, StoreUnavailableError

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)

VERSION = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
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
_ROWS_A_STATEMENT = 64
# Few at a time, since moves wait meanwhile.
_LOGS_EXPIRED_AT_ONCE = 4


class SqliteStore:
    def __init__(self, path: Path, kept_ms: int = KEPT_MS) -> None:
        self.available = False
        self._path, self._kept_ms = path, kept_ms
        self._database: sqlite3.Connection | None = None
        self._thread = ThreadPoolExecutor(1, "store")
        # Held from a read or a write until its entries are handed over, so none is missed.
        self._turn = asyncio.Lock()
        self._batches = Batches(self._write)
        self._followers: dict[str, Follower] = {}
        self._queued: tuple[str, str] | None = None
        self._complaint = ""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._expire()
        tasks = [asyncio.create_task(job) for job in (self._batches.run(), self._keep_house())]
        try:
            yield
            await self._batches.written()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wrap_future(self._thread.submit(self._disconnect))
            self._thread.shutdown()

    async def create(self, code: str, data: bytes) -> bool:
        def insert(database: sqlite3.Connection) -> bool:
            now = _now()
            if database.execute("INSERT OR IGNORE INTO logs VALUES (?, ?)", (code, now)).rowcount:
                _insert(database, now, [(code, data)])
                return True
            return False

        async with self._turn:
            return await self._transact(insert)

    async def follow(self, code: str, follower: Follower) -> bool:
        query = "SELECT time, data FROM entries WHERE code = ? ORDER BY id"
        async with self._turn:
            rows = await self._transact(lambda database: database.execute(query, [code]).fetchall())
            if rows:
                self._followers[code] = follower
            for row in rows:
                follower.take(*row)
        return bool(rows)

    def unfollow(self, code: str) -> None:
        self._followers.pop(code, None)

    def append(self, code: str, data: bytes) -> None:
        self._batches.add((code, data))

    async def pair(self, player: str, code: str) -> str:
        # Kept in memory: this server is the only one, and its players queue again after a restart.
        if not self.available:
            raise StoreUnavailableError
        if self._queued and self._queued[0] != player:
            (_, code), self._queued = self._queued, None
        else:
            self._queued = player, code
        return code

    async def _write(self, batch: list[tuple[str, bytes]]) -> None:
        with suppress(StoreUnavailableError):
            async with self._turn:
                now = _now()
                gone = await self._transact(lambda database: _insert(database, now, batch))
                for code, data in batch:
                    if code in gone:
                        self._lose(code)
                    elif follower := self._followers.get(code):
                        follower.take(now, data)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(0.02 if await self._expire() else 1)

    async def _expire(self) -> bool:
        """Delete a few old logs, and say whether there were any. It is also how a fault heals."""
        old = "DELETE FROM logs WHERE code IN (SELECT code FROM logs WHERE created < ? LIMIT ?)"
        bounds = _now() - self._kept_ms, _LOGS_EXPIRED_AT_ONCE
        try:
            async with self._turn:
                return await self._transact(lambda file: file.execute(old, bounds).rowcount > 0)
        except StoreUnavailableError:
            return False

    async def _transact(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer:
        def transaction() -> Answer:
            self._database = self._database or _connect(self._path)
            with self._database as database:
                if not self.available:
                    # Only a write shows that a fault is over: a full disk can still be read.
                    database.execute(f"PRAGMA user_version = {VERSION}")
                return work(database)

        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except (sqlite3.Error, OSError) as error:
            if str(error) != self._complaint:
                logger.error("Races are unavailable: cannot use %s: %s", self._path, error)
            self.available, self._complaint = False, str(error)
            self._batches.discard()
            for code in list(self._followers):
                self._lose(code)
            raise StoreUnavailableError from error
        self.available, self._complaint = True, ""
        return answer

    def _lose(self, code: str) -> None:
        if follower := self._followers.pop(code, None):
            follower.lose()

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()


def _now() -> int:
    return time.time_ns() // 1_000_000


def _connect(path: Path) -> sqlite3.Connection:
    # The file holds the mines of races under way.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    database = sqlite3.connect(path)
    try:
        if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise sqlite3.DatabaseError("a later release of Minewise wrote it")
        database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database


def _insert(database: sqlite3.Connection, now: int, batch: list[tuple[str, bytes]]) -> set[str]:
    """Add the entries, and return the codes of those whose logs are gone."""
    gone = set()
    # Not `executemany`: it takes the interpreter's lock back from the event loop for every row.
    for at in range(0, len(batch), _ROWS_A_STATEMENT):
        rows = batch[at : at + _ROWS_A_STATEMENT]
        added = database.execute(
            f"""INSERT INTO entries (code, time, data) SELECT column1, ?, column2
                FROM (VALUES {", ".join(["(?, ?)"] * len(rows))}) WHERE column1 IN
                (SELECT code FROM logs)""",
            [now, *(value for row in rows for value in row)],
        )
        if added.rowcount < len(rows):
            known = "SELECT 1 FROM logs WHERE code = ?"
            gone |= {code for code, _ in rows if not database.execute(known, [code]).fetchone()}
    return gone
