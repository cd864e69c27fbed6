"""50 rooms of 40 on each store, beside as many players in duels. Each moves once a second.

Given the folder of another checkout, it also runs the duels on the server that is there.

Run from the repository's root, on Linux: python -m benchmarks.room_load [ROOMS] [MOVES] [FOLDER]
"""

import asyncio
import sys
import tempfile
from functools import partial
from pathlib import Path

import uvloop

from benchmarks import crowd
from benchmarks.race_load import AS_RELEASED, leave, measured, megabytes, spread
from minewise.server.startup.running import raise_file_limit
from tests.race_server.hosts import hosting
from tests.race_server.launch import ROOT, afresh

SEATS = 40


async def load(name, store, gather, checkout=ROOT):
    """Runs a crowd on a new server, and gives the microseconds of its CPU that a move took."""
    launch = partial(afresh, checkout=checkout)
    with (
        tempfile.TemporaryDirectory() as data,
        hosting(store, data, launch=launch, **AS_RELEASED) as host,
    ):
        async with asyncio.timeout(600):
            players = await gather(host)
            before = sum(player.bytes_received for player in players)
            waits, (rate,) = await measured(players, 1, host.process)
            sent = sum(player.bytes_received for player in players) - before
            wrong = sum(player.view["you"]["cells"] != player.cells for player in players)
            peak = megabytes(host.process, "VmHWM")
            await leave(players)
    print(
        f"  {name}: {len(waits):,} moves, {wrong} wrong fields{spread(waits, players)} "
        f"(wanted p99 50); a move took {1e6 / rate:.0f} µs and sent {sent / len(waits):,.0f} "
        f"bytes; peak {peak:.0f} MB (wanted 400)"
    )
    return 1e6 / rate


async def main(rooms=50, moves=20, other=None):
    raise_file_limit()
    rooms, moves = int(rooms), int(moves)
    in_rooms = partial(crowd.room_players, rooms=rooms, seats=SEATS, moves=moves)
    in_duels = partial(crowd.racers, races=rooms * SEATS // 2, moves=moves)
    for store in ("sqlite", "redis"):
        print(store)
        room, duel = await load("rooms", store, in_rooms), await load("duels", store, in_duels)
        print(f"  a room's move costs {room / duel:.2f} of a duel's (wanted 2)")
        if other:
            theirs = await load("its duels", store, in_duels, Path(other).resolve())
            print(f"  a duel's move costs {duel / theirs:.2f} of one in {other} (wanted 1)")


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
