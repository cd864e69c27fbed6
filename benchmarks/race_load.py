"""1,000 races at once on each store, beside a bare echo under the same players.

The last round has Expert reviews running flat out beside the races. With RUNS, it does only the
first round, that many times, each on a new server with SQLite: that gives the range of the p99.

Run from the repository's root, on Linux: python -m benchmarks.race_load [RACES] [MOVES] [RUNS]
"""

import asyncio
import gc
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
import msgspec
import uvloop

from benchmarks import crowd
from benchmarks.review_speed import expert_request
from minewise.race import Timing
from minewise.server.startup.running import raise_file_limit
from tests.race_server.hosts import hosting
from tests.race_server.launch import afresh
from tests.serving import serving

PACES = {"a move a second": 1, "flat out": 0}
ROUNDS = [("a move a second", 0), ("flat out", 0), ("a move a second", 8)]
AS_RELEASED = {
    "options": {"trusted_proxies": ["127.0.0.1"]},
    "stderr": subprocess.DEVNULL,
    **msgspec.structs.asdict(Timing()),
}


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process, measure="VmRSS"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) / 1000


async def measured(players, pause, *processes):
    """The waits in milliseconds, and the moves for each CPU second of each process."""
    gc.collect()
    gc.disable()
    before = [cpu_seconds(process) for process in processes]
    waits = await crowd.play(players, pause)
    spent = [cpu_seconds(process) - at for process, at in zip(processes, before, strict=True)]
    gc.enable()
    return [1000 * wait for wait in waits], [len(waits) / max(cpu, 0.01) for cpu in spent]


async def leave(players):
    await asyncio.gather(*(player.leave() for player in players))


async def echo_rates(races, moves, paces):
    rates = {}
    with serving(command=(sys.executable, "-m", "benchmarks.echo")) as echo:
        for pace in paces:
            pause = PACES[pace]
            players = await crowd.echoers(echo.port, 2 * races, moves)
            waits, (rates[pace],) = await measured(players, pause, echo.process)
            await leave(players)
            times = spread(waits, players) if pause else ""
            print(f"echo, {pace}: {rates[pace]:,.0f} a CPU second{times}")
    return rates


def spread(waits, players):
    cuts = statistics.quantiles(waits, n=100)
    late = statistics.quantiles([each for player in players for each in player.lateness], n=100)
    return (
        f"; answered in p50 {cuts[49]:.1f}, p99 {cuts[98]:.1f}, at most {max(waits):.0f} ms, "
        f"with the players' own p99 in sending {1000 * late[98]:.1f} ms"
    )


@asynccontextmanager
async def reviewing(host, at_once):
    """Keeps that many reviews in flight, and lists the statuses that they were answered with."""
    bodies, statuses, done = [expert_request(seed) for seed in range(at_once)], [], asyncio.Event()

    async def ask(body):
        statuses.append((await client.post("/api/review", content=body)).status_code)

    async def keep_asking(body):
        while not done.is_set():
            await ask(body)

    async with httpx.AsyncClient(base_url=host.url, trust_env=False, timeout=60) as client:
        await asyncio.gather(*map(ask, bodies))
        askers = asyncio.gather(*map(keep_asking, bodies))
        yield statuses
        done.set()
        await askers


async def load(host, races, moves, echo, rounds):
    processes = [host.process, *([host.redis.process] if host.redis else [])]
    levels = [megabytes(host.process)]
    for pace, reviewers in rounds:
        players = await crowd.racers(host, races, moves)
        async with reviewing(host, reviewers) as reviews:
            waits, (rate, *redis) = await measured(players, PACES[pace], *processes)
        wrong = sum(player.view["you"]["cells"] != player.cells for player in players)
        for player in players[::2]:
            await player.send(type="resign")
        for player in players:
            await player.until(lambda player=player: player.view["result"])
        await leave(players)
        await asyncio.sleep(2)
        levels.append(megabytes(host.process))
        print(
            f"  {pace}: {len(waits):,} moves, {wrong} wrong fields; {rate:,.0f} a CPU second, "
            f"1/{echo[pace] / rate:.1f} of the echo (wanted 1/8)"
            + "".join(f", Redis itself {own:,.0f}" for own in redis)
            + (f"{spread(waits, players)} (wanted p99 50)" if PACES[pace] else "")
            + (f"; {reviews.count(200)} of {len(reviews)} reviews answered" if reviews else "")
        )
    print(
        f"  memory: peak {megabytes(host.process, 'VmHWM'):.0f} MB (wanted 400); at the start "
        f"and after each round {', '.join(f'{level:.0f}' for level in levels)} MB"
    )


async def main(races=1000, moves=20, runs=None):
    raise_file_limit()
    rounds = ROUNDS[:1] if runs else ROUNDS
    echo = await echo_rates(races, moves, dict(rounds))
    for store in ["sqlite"] * runs if runs else ["sqlite", "redis"]:
        print(store)
        with (
            tempfile.TemporaryDirectory() as data,
            hosting(store, data, launch=afresh, **AS_RELEASED) as host,
        ):
            async with asyncio.timeout(600):
                await load(host, races, moves, echo, rounds)


if __name__ == "__main__":
    uvloop.run(main(*map(int, sys.argv[1:])))
