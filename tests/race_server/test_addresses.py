"""Which address an invitation carries, and whose address a limit counts."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from minewise.server.app import create_app
from minewise.server.limits import LimitError, Limits, address_of
from minewise.server.options import Options
from minewise.server.startup import network
from tests.race_server.racer import Racer
from tests.serving import serving, web


@pytest.mark.parametrize(
    ("listening", "opened_at", "origin", "command"),
    [
        ("localhost", "localhost:8642", "localhost:8642", "--host 0.0.0.0"),
        ("localhost", "127.0.0.1:90", "127.0.0.1:90", "--host 0.0.0.0"),
        ("0.0.0.0", "localhost:8642", "192.0.2.7:8642", None),
        ("0.0.0.0", "localhost:90", "192.0.2.7:90", None),
        ("0.0.0.0", "laptop.local:8642", "laptop.local:8642", None),
    ],
)
def test_an_invitation_works_for_the_friend_or_says_how_to_make_it(
    monkeypatch, listening, opened_at, origin, command
):
    monkeypatch.setattr(network, "lan_address", lambda: "192.0.2.7")
    client = TestClient(create_app(options=Options(listening)), base_url=f"http://{opened_at}")
    invitation = client.get("/api/invitation/BCDFGH").json()
    assert (invitation["url"], invitation["command"]) == (f"http://{origin}/race/BCDFGH", command)
    assert (invitation["qr"] is None) == bool(command)


def test_the_options_reach_the_server_and_no_proxy_is_trusted_unasked(tmp_path):
    forwarded = {"host": "mines.example", "x-forwarded-proto": "https"}

    def link(server):
        url = f"http://127.0.0.1:{server.port}/api/invitation/BCDFGH"
        return web.get(url, headers=forwarded).json()["url"]

    with serving("--data-dir", str(tmp_path / "data")) as server:
        assert link(server) == "http://mines.example/race/BCDFGH"
        Racer(server, opponent="friend").reach("waiting")
        assert (tmp_path / "data" / "races.sqlite3").exists()
    with serving(MINEWISE_TRUSTED_PROXIES="192.0.2.1, 127.0.0.0/8") as server:
        assert link(server) == "https://mines.example/race/BCDFGH"
    with serving("--public-url", "https://Play.Example:443/") as server:
        assert link(server) == "https://play.example/race/BCDFGH"


def test_a_classroom_of_100_meets_no_limit_and_one_socket_too_many_does(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("minewise.server.limits.rates.monotonic", lambda: clock.now)
    allowed = Limits()
    for clock.now in range(0, 600, 5):
        for _ in range(100):
            allowed.new_races.spend("school")
            for _ in range(5):
                allowed.requests.spend("school")
    with ExitStack() as sockets:
        for _ in range(400):
            sockets.enter_context(allowed.socket("school"))
        with pytest.raises(LimitError, match="limit of 400 players"):
            sockets.enter_context(allowed.socket("school"))
        sockets.enter_context(allowed.socket("home"))
    for _ in range(600):
        allowed.new_races.spend("script")
    with pytest.raises(LimitError, match="20 a second, in bursts of 600"):
        allowed.new_races.spend("script")


def test_one_ipv6_household_is_one_address():
    def address(host):
        return address_of(SimpleNamespace(client=SimpleNamespace(host=host)))

    assert address("2001:db8::1") == address("2001:db8::ffff:2") != address("2001:db8:0:1::1")
    assert address("::ffff:192.0.2.1") == address("192.0.2.1") != address("192.0.2.2")
