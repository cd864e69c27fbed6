"""Starts and stops a real `minewise` process, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

MINEWISE = (sys.executable, "-m", "minewise")
PATIENCE_SECONDS = 180

# `httpx.get` loads all the certificates for each request. Servers end, so no connection is kept.
web = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    greeting: str

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])


def environment(**variables):
    """This process's variables, without the developer's own Minewise settings."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("MINEWISE_")}
    usual = {"MINEWISE_PORT": "0", "MINEWISE_NO_BROWSER": "1", "MINEWISE_NO_DEVICE_COACH": "1"}
    return inherited | usual | {"MINEWISE_NO_PROFILES": "1"} | variables


@contextmanager
def serving(*arguments, command=MINEWISE, cwd=None, stderr=None, **variables):
    """Run the server on a free loopback port. `variables` are added to its environment."""
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            [*command, *arguments],
            cwd=cwd,
            env=environment(**{"MINEWISE_DATA_DIR": data} | variables),
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            # A shell starts background jobs deaf to Ctrl-C, and their children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        try:
            greeting = _read_greeting(process)
            yield Server(process, re.search(r"running at (\S+)", greeting)[1], greeting)
        finally:
            _stop(process)


@contextmanager
def hosting(folder):
    """Serve a folder as the plainest of file hosts does, on a free loopback port."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
    ) as process:
        try:
            greeting = process.stdout.readline()
            port = re.search(r"port (\d+)", greeting)[1]
            yield Server(process, f"http://localhost:{port}", greeting)
        finally:
            _stop(process)


def _read_greeting(process):
    watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
    watchdog.start()
    greeting = ""
    try:
        for line in process.stdout:
            greeting += line
            if "Ctrl-C" in line:
                return greeting
    finally:
        watchdog.cancel()
    raise RuntimeError(f"The server ended with code {process.wait()} after saying: {greeting!r}")


def _stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
