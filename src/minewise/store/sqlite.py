"""The store for one server: a file, and nothing to start."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from minewise.store import sqlite_file
from minewise.store.batches import Batches
from minewise.store.clock import SteadyClock
from minewise.store.contract import ENTRIES_A_READ, KEPT_MS, Follower, StoreUnavailableError
from minewise.store.queue import Queue, Seeker

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)

_ROWS_A_STATEMENT = 64
# Few at a time, since moves wait meanwhile.
_LOGS_EXPIRED_AT_ONCE = 4


class SqliteStore:
    def __init__(self, path: Path, kept_ms: int = KEPT_MS) -> None:
        self.available = False
        self._path, self.kept_ms = path, kept_ms
        self._database: sqlite3.Connection | None = None
        self._file_lock: sqlite3.Connection | None = None
        self._clock = SteadyClock()
        self._thread = ThreadPoolExecutor(1, "store")
        # Held from a read or a write until its entries are handed over, so none is missed.
        self._access = asyncio.Lock()
        self._batches = Batches(self._write)
        self._followers: dict[str, Follower] = {}
        self._catching_up: dict[str, Follower] = {}
        self._queue = Queue()
        self._last_error = ""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._expire()
        tasks = [asyncio.create_task(job) for job in (self._batches.run(), self._expire_forever())]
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
            now = self._now()
            database.execute("BEGIN")
            if database.execute("INSERT OR IGNORE INTO logs VALUES (?, ?)", (code, now)).rowcount:
                _insert(database, now, [(code, data)])
                return True
            return False

        async with self._access:
            return await self._transact(insert)

    async def follow(self, code: str, follower: Follower) -> bool:
        self.unfollow(code)
        self._catching_up[code], last_id = follower, 0
        try:
            while self._catching_up.get(code) is follower:
                async with self._access:
                    rows = await self._transact(partial(_entries_after, code, last_id))
                    last_id = rows[-1][0] if rows else last_id
                    for _, at, data in rows:
                        follower.take(at, data)
                    if len(rows) < ENTRIES_A_READ:
                        break
        finally:
            if is_wanted := self._catching_up.get(code) is follower:
                del self._catching_up[code]
        if is_wanted and last_id:
            self._followers[code] = follower
        return bool(last_id)

    def unfollow(self, code: str) -> None:
        self._catching_up.pop(code, None)
        self._followers.pop(code, None)

    def append(self, code: str, data: bytes) -> None:
        self._batches.add((code, data))

    async def renew(self, code: str) -> None:
        update = "UPDATE logs SET created = ? WHERE code = ?"
        async with self._access:
            await self._transact(lambda file: file.execute(update, (self._now(), code)).rowcount)

    async def pair(self, seeker: Seeker) -> str | None:
        # Kept in memory: this server is the only one, and its players queue again after a restart.
        if not self.available:
            raise StoreUnavailableError
        return self._queue.pair(seeker)

    async def _write(self, batch: list[tuple[str, bytes]]) -> None:
        with suppress(StoreUnavailableError):
            async with self._access:
                now = self._now()
                gone = await self._transact(lambda database: _insert(database, now, batch))
                for code, data in batch:
                    if code in gone:
                        self._lose(code)
                    elif follower := self._followers.get(code):
                        follower.take(now, data)

    async def _expire_forever(self) -> None:
        while True:
            await asyncio.sleep(0.02 if await self._expire() else 1)

    async def _expire(self) -> bool:
        """Delete a few old logs, and say whether there were any. It is also how a fault heals."""
        old = "DELETE FROM logs WHERE code IN (SELECT code FROM logs WHERE created < ? LIMIT ?)"
        bounds = self._now() - self.kept_ms, _LOGS_EXPIRED_AT_ONCE
        try:
            async with self._access:
                return await self._transact(lambda file: file.execute(old, bounds).rowcount > 0)
        except StoreUnavailableError:
            return False

    async def _transact(self, work: Callable[[sqlite3.Connection], Answer]) -> Answer:
        def transaction() -> Answer:
            self._database = self._database or self._connect()
            with self._database as database:
                if not self.available:
                    # Only a write shows that a fault is over: a full disk can still be read.
                    database.execute(f"PRAGMA user_version = {sqlite_file.VERSION}")
                return work(database)

        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except (sqlite3.Error, OSError) as error:
            if str(error) != self._last_error:
                remedy = sqlite_file.remedy(error)
                message = "Races are unavailable: cannot use %s: %s. %s Solo play still works."
                logger.error(message, self._path, error, remedy)
            self.available, self._last_error = False, str(error)
            self._batches.discard()
            for code in list(self._followers):
                self._lose(code)
            raise StoreUnavailableError from error
        if self._last_error:
            logger.info("Races are available again.")
        self.available, self._last_error = True, ""
        return answer

    def _lose(self, code: str) -> None:
        if follower := self._followers.pop(code, None):
            follower.lose()

    def _now(self) -> int:
        self._clock.advance_to(time.time_ns() // 1_000_000)
        return self._clock.now()

    def _connect(self) -> sqlite3.Connection:
        self._file_lock = self._file_lock or sqlite_file.lock(self._path)
        database = sqlite_file.connect(self._path)
        # The system's clock may have been set back while no server ran.
        for (last,) in database.execute("SELECT time FROM entries ORDER BY id DESC LIMIT 1"):
            self._clock.advance_to(last)
        return database

    def _disconnect(self) -> None:
        for connection in (self._database, self._file_lock):
            if connection:
                connection.close()


def _entries_after(
    code: str, last_id: int, database: sqlite3.Connection
) -> list[tuple[int, int, bytes]]:
    query = "SELECT id, time, data FROM entries WHERE code = ? AND id > ? ORDER BY id LIMIT ?"
    return database.execute(query, (code, last_id, ENTRIES_A_READ)).fetchall()


def _insert(database: sqlite3.Connection, now: int, batch: list[tuple[str, bytes]]) -> set[str]:
    """Add the entries, and return the codes of those whose logs are gone."""
    gone = set()
    # Each statement waits to get the interpreter's lock back from the event loop. So there is no
    # `executemany`, and the usual batch is one statement, which commits itself.
    if len(batch) > _ROWS_A_STATEMENT:
        database.execute("BEGIN")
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
