"""A real PostgreSQL for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count

import psycopg

from tests.installed import postgres_path

# It refuses to run as root.
_USER = "nobody" if os.geteuid() == 0 else None


class Postgres:
    """It can be stopped, and started again on the same port with the same data."""

    def __init__(self, durable=False):
        self._settings = [] if durable else ["-c", "fsync=off", "-c", "shared_buffers=16MB"]
        self._numbers = count(1)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port = listener.getsockname()[1]

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="minewise-postgres-")
        if _USER:
            shutil.chown(self.folder, _USER)
        options = ["--no-sync", "--auth=trust", "--username=minewise", "--locale=C", "-E", "UTF8"]
        assert self._run("initdb", *options).wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder]
        self.process = self._run("postgres", *place, *self._settings)
        while True:
            assert self.process.poll() is None, "PostgreSQL did not start."
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                time.sleep(0.02)

    def stop(self):
        """At once, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, database):
        return f"postgresql://minewise@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty one."""
        name = f"minewise_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, name, *arguments):
        command, quiet = [postgres_path(name), "-D", self.folder, *arguments], subprocess.DEVNULL
        return subprocess.Popen(command, user=_USER, cwd=self.folder, stdout=quiet, stderr=quiet)
