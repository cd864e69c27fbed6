"""What a resharding and a failover of a Redis Cluster cost the players.

Each trial starts three primaries with a replica each, and two servers. The rivals of a duel are on
different servers, and each plants or takes up a flag once a second. They reconnect and send again
as the page does. A move is lost if it was acknowledged and a later view no longer counts it. It
waits from when it was due until its answer, so the longest wait is the pause. At the end every move
must be answered, and every field must show just the moves that were kept.

Run from the repository's root, on Linux: python -m benchmarks.cluster_faults [RACES]
"""

import asyncio
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from random import Random

import msgspec
import uvloop
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.race_load import AS_RELEASED, cpu_seconds
from minewise.server.races.messages import SOCKET_PATH
from minewise.server.startup.running import raise_file_limit
from tests.race_server.hosts import Host, until
from tests.race_server.launch import afresh
from tests.race_server.racer import after_move
from tests.store.cluster import PASSWORD, RedisCluster, slot_of

NODE_TIMEOUT_MS = 3000
RESHARDED_SLOTS = 2000
RETRY_SECONDS = [0.1, 0.3, 0.6, 1, 2]


class Player:
    def __init__(self, host, number):
        self.view, self.waits, self.lost, self.drops = None, [], 0, 0
        self._host, self._number, self._chance = host, number, Random(number)
        self._token, self._socket = secrets.token_hex(16), None
        self._kept, self._pending = [], []

    async def stay_connected(self, **wish):
        failures = 0
        while True:
            with suppress(ConnectionClosed):
                await self._listen(wish)
            if self._socket:
                self.drops, failures, self._socket = self.drops + 1, 0, None
            wish = {"code": self.view["code"], "resuming": True} if self.view else wish
            await asyncio.sleep(RETRY_SECONDS[min(failures, 4)] * (0.5 + self._chance.random()))
            failures += 1

    async def play(self, stop):
        cells = [at for at, state in enumerate(self.view["you"]["cells"]) if state == "9"][:20]
        due = time.monotonic() + self._chance.random()
        while not stop.is_set():
            await asyncio.sleep(due - time.monotonic())
            move = self._chance.choice(["flag", "unflag"]), self._chance.choice(cells), due
            self._pending.append(move)
            with suppress(ConnectionClosed):
                await self._send_from(len(self._pending) - 1)
            due += 1
        await wait_for(lambda: not self._pending)

    @property
    def is_right(self):
        last = {cell: action for action, cell, _ in self._kept}
        shown = {at for at, state in enumerate(self.view["you"]["cells"]) if state == "a"}
        expected = {cell for cell, action in last.items() if action == "flag"}
        return self.view["phase"] == "racing" and shown == expected

    async def _listen(self, wish):
        url = f"ws://127.0.0.1:{self._host.port}{SOCKET_PATH}"
        headers = {"x-forwarded-for": f"192.0.2.{self._number // 100}"}
        async with connect(url, additional_headers=headers, proxy=None, compression=None) as socket:
            await send(socket, type="hello", token=self._token, tab="only", **wish)
            async for text in socket:
                message = msgspec.json.decode(text)
                if message["type"] == "ping":
                    await send(socket, type="pong")
                elif message["type"] == "goodbye":
                    assert message["retry"], message
                elif message["type"] == "moved":
                    self._confirm(after_move(self.view, message))
                elif message["type"] == "update":
                    self._confirm(message["view"])
                    if not self._socket:
                        self._socket = socket
                        await self._send_from(0)

    def _confirm(self, view):
        self.view, acked = view, view["you"]["acked"]
        self.lost += len(self._kept[acked:])
        del self._kept[acked:]
        while len(self._kept) < acked:
            self._kept.append(move := self._pending.pop(0))
            self.waits.append(time.monotonic() - move[2])

    async def _send_from(self, first):
        socket, moves = self._socket, self._pending[first:]
        for number, (action, cell, _) in enumerate(moves, len(self._kept) + first + 1):
            if socket:
                await send(socket, type="move", number=number, action=action, cell=cell)


async def send(socket, **message):
    await socket.send(msgspec.json.encode(message), text=True)


async def wait_for(condition):
    while not condition():
        await asyncio.sleep(0.02)


def no_fault(cluster, primary):
    time.sleep(10)


def resharding(cluster, primary):
    target = cluster.primaries[2]
    command = (
        f"redis-cli --no-auth-warning -a {PASSWORD} --cluster reshard 127.0.0.1:{primary.port} "
        f"--cluster-from {primary.id} --cluster-to {target.id} --cluster-slots {RESHARDED_SLOTS} "
        "--cluster-yes"
    )
    subprocess.run(command.split(), check=True, stdout=subprocess.DEVNULL, timeout=120)


def planned_failover(cluster, primary):
    cluster.replica_of[primary].call("CLUSTER", "FAILOVER")
    wait_for_promotion(cluster, primary)


def kill_9(cluster, primary):
    primary.kill()
    wait_for_promotion(cluster, primary)


def kill_9_with_the_replica_a_second_behind(cluster, primary):
    with cluster.replica_cut_off(primary):
        time.sleep(1)
        primary.kill()
    wait_for_promotion(cluster, primary)


def wait_for_promotion(cluster, primary):
    until(lambda: cluster.replica_of[primary].call("ROLE")[0] == b"master", 60)


FAULTS = [no_fault, resharding, planned_failover, kill_9, kill_9_with_the_replica_a_second_behind]


async def seat(hosts, races, group):
    """Players in duels that have begun, and the tasks that keep them connected."""
    players, tasks = [Player(hosts[number % 2], number) for number in range(2 * races)], []
    door = asyncio.Semaphore(20)

    async def meet(first, second):
        async with door:
            tasks.append(group.create_task(first.stay_connected(opponent="friend")))
            await wait_for(lambda: first.view)
            tasks.append(group.create_task(second.stay_connected(code=first.view["code"])))
            await wait_for(lambda: second.view)

    await asyncio.gather(*map(meet, players[::2], players[1::2]))
    await wait_for(lambda: all(player.view["phase"] == "racing" for player in players))
    return players, tasks


async def trial(fault, cluster, hosts, races):
    # The first primary is also the node that the servers' URL names.
    primary, stop = cluster.primaries[0], asyncio.Event()
    kinds = {
        "servers": hosts,
        "primaries": cluster.primaries,
        "replicas": cluster.replica_of.values(),
    }
    async with asyncio.timeout(300), asyncio.TaskGroup() as group:
        players, connections = await seat(hosts, races, group)
        on_it = [each for each in players if cluster.owner(slot_of(each.view["code"])) is primary]
        before = {kind: cpu_of(each) for kind, each in kinds.items()}
        playing = [group.create_task(player.play(stop)) for player in players]
        await asyncio.sleep(3)
        began = time.monotonic()
        await asyncio.to_thread(fault, cluster, primary)
        print(f"{fault.__name__.replace('_', ' ')}: {time.monotonic() - began:.1f} s")
        await asyncio.sleep(4)
        stop.set()
        await asyncio.gather(*playing)
        report("on that primary", on_it)
        report("on the others", [player for player in players if player not in on_it])
        if fault is no_fault:
            moves = sum(len(player.waits) for player in players)
            for kind, each in kinds.items():
                spent = cpu_of(each) - before[kind]
                print(f"  CPU of the {kind}: {spent / moves * 1e6:.0f} µs a move")
        for task in connections:
            task.cancel()


def cpu_of(programs):
    return sum(cpu_seconds(program.process) for program in programs)


def report(name, players):
    waits = [1000 * wait for player in players for wait in player.waits]
    print(
        f"  {len(players)} players {name}: {len(waits):,} moves, "
        f"{sum(player.lost for player in players)} acknowledged and lost; "
        f"waits of p50 {statistics.median(waits):.0f}, at most {max(waits):,.0f} ms; "
        f"{sum(player.drops for player in players)} drops, "
        f"{sum(not player.is_right for player in players)} wrong fields",
        flush=True,
    )


def main(races=300):
    raise_file_limit()
    for fault in FAULTS:
        with (
            tempfile.TemporaryDirectory() as data,
            RedisCluster(data, replicas=True, timeout_ms=NODE_TIMEOUT_MS) as cluster,
            Host(data, cluster, launch=afresh, **AS_RELEASED) as one,
            Host(data, cluster, launch=afresh, **AS_RELEASED) as two,
        ):
            uvloop.run(trial(fault, cluster, (one, two), races))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
