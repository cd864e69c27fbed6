"""Connections that say nothing or too little, on real sockets."""

import signal
import socket
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest

from minewise.server.limits.connections import IDLE_FOR_AN_ADDRESS, IdleConnections
from tests.race_server.hosts import until
from tests.race_server.racer import Racer
from tests.serving import serving

REQUEST = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF_A_HEADER = REQUEST[:30]
HALF_A_BODY = b"POST /api/hint HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
# On a signal, it prints whether Nagle's algorithm is off on each of its connections.
WITHOUT_UVLOOP = """
import gc, signal, socket, sys
sys.modules["uvloop"] = None
def report(*_):
    sockets = [each for each in gc.get_objects() if type(each) is socket.socket]
    sockets = [each for each in sockets if each.family == socket.AF_INET and each.fileno() > 0]
    print([bool(each.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for each in sockets
           if not each.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)], flush=True)
signal.signal(signal.SIGUSR1, report)
"""
# On a signal, it prints how many HTTP protocols are left, and the sockets' time for unread data.
AFTER_AN_UPGRADE = """
import gc, signal, socket
def report(*_):
    things = gc.get_objects()
    sockets = [each.transport.get_extra_info("socket") for each in things
               if type(each).__name__ == "WebSocketsSansIOProtocol"]
    print(sum(type(each).__name__ == "Protocol" for each in things),
          [each.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) for each in sockets],
          flush=True)
signal.signal(signal.SIGUSR1, report)
"""


def serving_after(setup):
    return serving(command=(sys.executable, "-c", f"{setup}\nimport minewise.cli as c\nc.main()"))


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def answered(server):
    """A connection that has had one request answered, and is kept alive."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", "/healthz")
    assert b"minewise" in connection.getresponse().read()
    return connection.sock


@pytest.fixture(scope="module")
def impatient():
    setup = (
        "import minewise.server.limits.connections as c; c.HEADER_SECONDS = c.UNREAD_SECONDS = 1"
    )
    with serving_after(setup) as server:
        yield server


def test_a_connection_without_a_whole_header_is_closed_and_a_race_is_not(impatient):
    racer = Racer(impatient, opponent="friend")
    racer.reach("waiting")
    with connect(impatient) as silent, connect(impatient) as half, answered(impatient) as second:
        half.sendall(HALF_A_HEADER)
        second.sendall(HALF_A_HEADER)
        assert [each.recv(1) for each in (silent, half, second)] == [b""] * 3
    Racer(impatient, code=racer.code)
    racer.wait(lambda view: view["phase"] != "waiting")


def test_a_slow_body_has_longer_than_a_header(impatient):
    with connect(impatient) as slow:
        slow.sendall(HALF_A_BODY)
        with connect(impatient) as silent:
            assert silent.recv(1) == b""
        slow.sendall(b"}       ")
        assert slow.recv(12) == b"HTTP/1.1 400"


def test_a_client_that_never_reads_its_answers_is_closed(impatient):
    with connect(impatient) as client:
        client.sendall(REQUEST.replace(b"healthz", b"learn") * 1000)
        until(lambda: client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) or _poke(client))


def _poke(client):
    """Whether sending fails, as it does once the other side has closed."""
    with suppress(ConnectionError):
        client.send(b"\r\n")
        return False
    return True


@pytest.mark.parametrize("sent", [b"", HALF_A_HEADER, HALF_A_BODY])
def test_more_idle_connections_than_open_files_do_not_stop_the_server(sent):
    few_files = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))"
    with serving_after(few_files) as server, ExitStack() as held:
        for _ in range(13):
            for _ in range(20):
                held.enter_context(connect(server)).sendall(sent)
            answered(server).close()


def test_an_address_loses_its_own_oldest_connection_unless_it_is_a_trusted_proxy():
    idle = IdleConnections(open_files=10_000, trusted_proxies=["192.0.2.0/30"])
    idle.add(neighbour := Mock(), "192.0.2.8")
    for host, closed in [("192.0.2.9", [0]), ("192.0.2.1", [])]:
        transports = [Mock(["abort"]) for _ in range(IDLE_FOR_AN_ADDRESS + 1)]
        for transport in transports:
            idle.add(transport, host)
        assert [at for at, each in enumerate(transports) if each.abort.called] == closed
    assert not neighbour.abort.called


def test_when_files_run_short_the_address_with_most_connections_loses_one():
    idle, transports = IdleConnections(open_files=6), [Mock() for _ in range(4)]
    for transport, host in zip(transports, "1223", strict=True):
        idle.add(transport, f"192.0.2.{host}")
    assert [each.abort.called for each in transports] == [False, True, False, False]


def test_small_writes_are_not_held_back_without_uvloop():
    with serving_after(WITHOUT_UVLOOP) as server, answered(server):
        server.process.send_signal(signal.SIGUSR1)
        assert server.process.stdout.readline() == "[True]\n"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has this option.")
def test_a_race_socket_has_a_limit_on_unread_data_and_leaves_no_http_garbage():
    with serving_after(AFTER_AN_UPGRADE) as server:
        Racer(server, opponent="friend").reach("waiting")
        server.process.send_signal(signal.SIGUSR1)
        assert server.process.stdout.readline() == "0 [60000]\n"
