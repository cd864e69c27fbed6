"""Who waits for whom, when the server has more work than workers."""

import asyncio
import os
import time
from contextlib import closing

import pytest

from minewise.server.workers import pool as pool_module
from minewise.server.workers.pool import BusyError, Pool
from tests.looping import in_a_loop

ENDLESS = (time.sleep, 3600)


async def begun(pool, *job, **options):
    task = asyncio.create_task(pool.run(*job, **options))
    await asyncio.sleep(0)
    return task


@in_a_loop
async def test_a_quick_job_passes_any_number_of_slow_ones():
    with closing(Pool(workers=2, most_waiting=9, kept_for_quick=1)) as pool:
        slow = [await begun(pool, *ENDLESS) for _ in range(4)]
        assert await pool.run(abs, -1, quick=True) == 1
        assert not any(task.done() for task in slow)


@in_a_loop
async def test_clients_take_turns_and_a_full_pool_turns_away_the_one_with_most_waiting():
    with closing(Pool(workers=1, most_waiting=4)) as pool:
        pool.warm()
        ada = [await begun(pool, time.monotonic_ns, client="ada") for _ in range(6)]
        bo = await begun(pool, time.monotonic_ns, client="bo")
        for refused in ada[4:]:
            with pytest.raises(BusyError, match="limit of 4 waiting jobs"):
                await refused
        assert await ada[1] < await bo < await ada[2] < await ada[3]
        assert pool.jobs == 0


@in_a_loop
async def test_unwanted_jobs_are_dropped_or_stopped_and_a_lost_worker_is_replaced(monkeypatch):
    monkeypatch.setattr(pool_module, "_GRACE_SECONDS", 0)
    with closing(Pool(workers=1, most_waiting=9)) as pool:
        for task in [await begun(pool, *ENDLESS) for _ in range(3)]:
            task.cancel()
        with pytest.raises(BusyError, match="was stopped"):
            await pool.run(os._exit, 1)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(int, "x")
        assert await pool.run(os.getpid) == await pool.run(os.getpid)
