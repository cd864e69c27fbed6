"""A real Redis Cluster on loopback, with the settings that docs/hosting.md asks for."""

import signal
from contextlib import ExitStack, contextmanager
from pathlib import Path

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from tests.race_server.hosts import RedisServer, free_port, until

PASSWORD = "not-a-secret"


def key_of(code):
    return f"minewise:1:race:{{{code}}}"


def slot_of(code):
    return key_slot(key_of(code).encode())


class ClusterNode(RedisServer):
    def __init__(self, folder, timeout_ms):
        folder.mkdir()
        self.bus_port = free_port()
        settings = {
            "cluster-enabled": "yes",
            "cluster-port": self.bus_port,
            "cluster-node-timeout": timeout_ms,
            "cluster-require-full-coverage": "no",
            "repl-diskless-sync-delay": 0,
            "requirepass": PASSWORD,
            "masterauth": PASSWORD,
        }
        words = (word for name, value in settings.items() for word in (f"--{name}", str(value)))
        super().__init__(folder, *words)
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        self._client = self.client()
        self.id = self.call("CLUSTER", "MYID").decode()
        return self

    def __exit__(self, *_):
        self._client.close()
        self.kill()

    def epochs(self):
        rows = map(bytes.split, self.call("CLUSTER", "NODES").splitlines())
        return frozenset((row[0], row[6]) for row in rows if b"master" in row[2])

    def call(self, *command):
        """Redis's own answer, which the client would reshape."""
        pool = self._client.connection_pool
        connection = pool.get_connection()
        try:
            connection.send_command(*command)
            return connection.read_response()
        finally:
            pool.release(connection)


class RedisCluster:
    """Three primaries, each with a replica if asked. It can stand in for a RedisServer."""

    def __init__(self, folder, *, replicas=False, timeout_ms=60_000):
        self._folder, self._replicas, self._timeout_ms = Path(folder), replicas, timeout_ms

    def __enter__(self):
        with ExitStack() as stack:
            self.nodes = [
                stack.enter_context(ClusterNode(self._folder / str(at), self._timeout_ms))
                for at in range(6 if self._replicas else 3)
            ]
            self.primaries, self.url = self.nodes[:3], self.nodes[0].url
            self._join()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def _join(self):
        for at, node in enumerate(self.nodes):
            node.call("CLUSTER", "SET-CONFIG-EPOCH", at + 1)
        for at, node in enumerate(self.primaries):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * third // 3 for third in (at, at + 1))
            node.call("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for at, node in enumerate(self.nodes):
            for other in self.nodes[:at]:
                node.call("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
        self.wait_until_healthy()
        self.replica_of = dict(zip(self.primaries, self.nodes[3:], strict=False))
        for primary, replica in self.replica_of.items():
            replica.call("CLUSTER", "REPLICATE", primary.id)
        for replica in self.replica_of.values():
            until(lambda node=replica: b"link_status:up" in node.call("INFO", "replication"))
        count = len(self.replica_of)
        for node in self.nodes:
            until(lambda node=node: node.call("CLUSTER", "NODES").count(b"slave") == count)

    def wait_until_healthy(self):
        def is_healthy(node):
            facts = node.call("CLUSTER", "INFO")
            return b"cluster_state:ok" in facts and b"cluster_slots_ok:16384" in facts

        until(lambda: all(map(is_healthy, self.nodes)))

    def client(self):
        return redis.RedisCluster.from_url(self.url)

    def owner(self, slot):
        slots = self.nodes[0].call("CLUSTER", "SLOTS")
        port = next(nodes[0][1] for first, last, *nodes in slots if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    @contextmanager
    def replica_cut_off(self, primary):
        """The replica has all that was written before, and gets nothing that is written within."""
        replica, written = self.replica_of[primary], primary.call("ROLE")[1]
        until(lambda: replica.call("ROLE")[4] >= written)
        replica.process.send_signal(signal.SIGSTOP)
        try:
            primary.call("CLIENT", "KILL", "TYPE", "replica")
            yield replica
        finally:
            replica.process.send_signal(signal.SIGCONT)

    def moving(self, slot, target=None):
        """Moves a slot as redis-cli does, and pauses after each of the three steps."""
        # A slot that is moved before the nodes have heard of the last move may get two owners.
        until(lambda: len({node.epochs() for node in self.primaries}) == 1)
        source = self.owner(slot)
        others = [node for node in self.primaries if node is not source]
        target = target or others[0]
        target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        yield "announced"
        while keys := source.call("CLUSTER", "GETKEYSINSLOT", slot, 100):
            where = "127.0.0.1", target.port, "", 0, 30_000
            source.call("MIGRATE", *where, "AUTH", PASSWORD, "KEYS", *keys)
        yield "copied"
        for node in (target, source, *(node for node in others if node is not target)):
            node.call("CLUSTER", "SETSLOT", slot, "NODE", target.id)
        yield "handed over"
