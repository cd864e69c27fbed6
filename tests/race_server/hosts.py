"""Real servers for races, with short durations, and a real Redis."""

import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import redis

from minewise.race.log import decode_command, decode_open
from minewise.rules import Layout
from tests.race_server.launch import forked
from tests.serving import web

# The lease and the absence stay long unless a test is about them: a busy machine can stall.
BRISK = {"countdown": 100, "freeze": 3_000, "lease": 30_000}


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (met := condition()):
        assert time.monotonic() < deadline, "The condition was never met."
        time.sleep(0.01)
    return met


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class RedisServer:
    """With the persistence that docs/hosting.md asks for. It can be killed and started again."""

    def __init__(self, folder, *settings):
        self.folder, self.port, self._settings = folder, free_port(), settings
        self.url = f"redis://127.0.0.1:{self.port}"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "These tests need redis-server. scripts/test installs it."
        settings = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        kept = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        command = [program, *settings, *kept, *self._settings]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def client(self):
        return redis.Redis.from_url(self.url, retry=None)

    def _answers(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.RedisError:
            return False


class Host:
    """A server that can be killed, and started again on the same port with the same store."""

    def __init__(
        self, folder, redis_server=None, *, launch=forked, stderr=None, options=None, **timing
    ):
        self.folder, self.redis, self.port = Path(folder), redis_server, 0
        self._launch, self._stderr = launch, stderr
        self._setup = {
            "data_dir": str(folder),
            "redis": redis_server and redis_server.url,
            "timing": BRISK | timing,
        } | (options or {})
        self._running = ExitStack()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._running.close()

    def start(self):
        server = self._running.enter_context(self._launch(self._setup, self.port, self._stderr))
        self.process, self.url, self.port = server.process, server.url, server.port

    def kill(self):
        self.process.kill()
        self._running.close()

    def log(self, code):
        """A race's entries, read behind the server's back."""
        if self.redis:
            with self.redis.client() as client:
                entries = client.xrange(f"minewise:1:race:{{{code}}}")
            return [fields[b"data"] for _, fields in entries]
        with closing(sqlite3.connect(self.folder / "races.sqlite3")) as database:
            rows = database.execute("SELECT data FROM entries WHERE code = ? ORDER BY id", [code])
            return [data for (data,) in rows]

    def layout(self, code):
        """That of the latest round."""
        dealt = self._deal(code)
        return Layout(dealt.rules.size, frozenset(map(dealt.rules.size.cell, dealt.mines)))

    def start_cell(self, code):
        dealt = self._deal(code)
        return dealt.rules.size.cell(dealt.start)

    def _deal(self, code):
        first, *rest = self.log(code)
        starts = [decode_command(entry) for entry in rest if entry.startswith(b'["start"')]
        return starts[-1] if starts else decode_open(first)


@contextmanager
def hosting(store, folder, **settings):
    """A server on "sqlite", or on a "redis" of its own."""
    with ExitStack() as stack:
        redis_server = stack.enter_context(RedisServer(folder)) if store == "redis" else None
        yield stack.enter_context(Host(folder, redis_server, **settings))


def health(host):
    """What the health check says of races."""
    answer = web.get(f"{host.url}/healthz")
    assert answer.status_code == 200
    return answer.json()["races"]
