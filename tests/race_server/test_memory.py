import gc
import signal
import subprocess
import sys
import weakref

from starlette.testclient import TestClient

from minewise.race import Race
from minewise.server.app import create_app
from minewise.server.options import Options
from minewise.server.races.messages import SOCKET_PATH
from minewise.server.startup.garbage import Collector

LEAVE_OLD_GARBAGE = """
import gc, pathlib, signal, sys, weakref
from minewise.server import options
from minewise.server.startup import network, running

class Cycle:
    pass

def litter():
    gc.disable()
    cycle = Cycle()
    cycle.itself = cycle
    gc.collect(1)
    weakref.finalize(cycle, signal.raise_signal, signal.SIGTERM).atexit = False

folder = pathlib.Path(sys.argv[1])
running.run(network.listen("localhost", 0), options.Options(data_dir=folder), litter)
"""


def races_in_memory():
    return sum(isinstance(thing, Race) for thing in gc.get_objects())


def test_a_race_that_its_players_have_left_is_freed_without_the_rare_full_collection(tmp_path):
    gc.collect()
    before = races_in_memory()
    gc.disable()
    try:
        with TestClient(create_app(options=Options(data_dir=tmp_path))) as client:
            with client.websocket_connect(SOCKET_PATH) as socket:
                socket.send_json({"type": "hello", "token": "a" * 16, "opponent": "friend"})
                socket.receive_json()
                assert races_in_memory() == before + 1
                socket.send_json({"type": "resign"})
                assert socket.receive_json()["cause"] == "cancelled"
            client.get("/healthz")
            assert races_in_memory() == before
    finally:
        gc.enable()


def test_a_server_with_nobody_connected_collects_its_old_garbage(tmp_path):
    """The script stops its server when the garbage is freed."""
    server = subprocess.run([sys.executable, "-c", LEAVE_OLD_GARBAGE, tmp_path], timeout=60)
    assert server.returncode == -signal.SIGTERM


class Cycle:
    def __init__(self):
        self.itself = self


def test_under_a_crowd_garbage_waits_until_there_is_more_than_the_crowd_accounts_for():
    try:
        collector = Collector()
        first = weakref.ref(Cycle())
        for cycles, is_kept in ((20_000, True), (40_000, False)):
            for _ in range(cycles):
                Cycle()
            collector.tick(connections=100)
            assert (first() is not None) == is_kept
    finally:
        gc.unfreeze()
        gc.enable()
