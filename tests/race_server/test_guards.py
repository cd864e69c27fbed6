"""A socket that misbehaves gets a clear end, and the race beside it goes on."""

import json
import socket
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer, friends, socket_url

PUBLIC = "https://mines.example"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    options = {"public_url": PUBLIC, "trusted_proxies": ["127.0.0.1"]}
    with Host(tmp_path_factory.mktemp("races"), options=options) as started:
        yield started


@pytest.fixture(autouse=True)
def bystander(host):
    ada, bo = friends(host)
    yield
    assert ada.play("flag", ada.covered(mined=True)[0])["cells"].count("a") == 1
    ada.close()
    bo.close()


def sent_from(address):
    return {"headers": {"x-forwarded-for": address}}


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{", "truncated"),
        ("[" * 1000, "Expected `object`"),
        (b"{}", "must be text"),
        ('{"type": "win"}', "'win'"),
        ('{"type": "move", "number": 1, "action": "reveal", "cell": 140}', "from 0 to 139"),
        ('{"type": "move", "number": 1, "action": "toggle", "cell": 1}', "'toggle'"),
        ('{"type": "hello", "token": "0123456789abcdef"}', "only once"),
    ],
)
def test_a_malformed_message_is_named(host, message, cause):
    ada = Racer(host, opponent="friend")
    ada.reach("waiting")
    ada.socket.send(message)
    assert (ada.ending()["cause"], ada.goodbye["retry"]) == ("malformed", False)
    assert cause in ada.goodbye["message"]


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"opponent": "friend", "name": "x" * 25}, "at most 24 characters"),
        ({"opponent": "expert"}, "'expert'"),
        ({"name": "Ada"}, "a code or an opponent"),
    ],
)
def test_a_bad_hello_is_named(host, hello, cause):
    assert cause in Racer(host, **hello).ending()["message"]


def test_a_message_may_have_1_kb_and_no_more(host):
    ada, _ = friends(host)
    move = json.dumps({"type": "move", "number": 1, "action": "flag", "cell": 0})
    ada.socket.send(move.ljust(1024))
    ada.wait(lambda view: view["you"]["acked"] == 1)
    ada.socket.send(move.ljust(1025))
    assert (ada.ending(), ada.socket.close_code) == (None, 1009)


def test_a_burst_of_commands_passes_and_a_flood_ends_the_socket_but_not_the_seat(host):
    ada, _ = friends(host)
    for _ in range(55):
        ada.fire("flag", 0)
    ada.wait(lambda view: view["you"]["acked"] == 55)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            ada.fire("flag", 0)
    assert "30 a second, in bursts of 60" in ada.ending()["message"]
    assert 55 <= ada.come_back()["you"]["acked"] < 2000


def test_nobody_acts_for_the_other_seat(host):
    ada, bo = friends(host)
    joins = [json.loads(entry) for entry in host.log(ada.code) if entry.startswith(b'["join"')]
    (_, link, player, *_), _ = joins
    mine = bo.covered(mined=True)[0]
    bo.send(type="move", number=1, action="reveal", cell=mine, link=link, seat=0, player=player)
    assert ada.wait(lambda view: view["rival"]["lives"] == 2)["you"]["lives"] == 3
    assert not Racer(host, token=player, code=ada.code).reach("racing")["seated"]


def test_a_client_that_stops_reading_holds_up_nobody(host):
    ada = Racer(host, opponent="friend")
    tiny = socket.socket()
    tiny.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    tiny.connect(("127.0.0.1", host.port))
    deaf = connect(socket_url(host), sock=tiny, max_queue=1, legacy=True)
    code = ada.reach("waiting")["code"]
    deaf.send(json.dumps({"type": "hello", "token": "d" * 16, "code": code}))
    ada.reach("racing")
    ada.clear()
    assert ada.view["result"]["outcome"] == "won"
    tiny.shutdown(socket.SHUT_RDWR)


def test_sockets_from_another_origin_are_refused(host):
    for origin in (f"http://127.0.0.1:{host.port}", PUBLIC):
        connect(socket_url(host), proxy=None, origin=origin, legacy=True).close()
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            connect(socket_url(host), proxy=None, origin=origin, legacy=True)


def test_wrong_codes_are_slowed_for_one_address_but_its_players_keep_their_seats(host):
    network = sent_from("192.0.2.1")
    ada, _ = friends(host, **network)
    invited = Racer(host, opponent="friend")
    code = invited.reach("waiting")["code"]
    guesses = [Racer(host, code="BBBBBB", **network) for _ in range(300)]
    assert {guess.ending()["cause"] for guess in guesses} == {"unknown"}
    more = [Racer(host, code="BBBBBB", **network) for _ in range(60)]
    assert "Too many wrong codes" in str([guess.ending() for guess in more])
    assert ada.come_back()["phase"] == "racing"
    Racer(host, code=code, **sent_from("192.0.2.2")).reach("racing")


def test_the_invitation_carries_the_public_address_and_metrics_count_moves(host):
    ada, _ = friends(host)
    ada.play("flag", 0)
    with httpx.Client(base_url=host.url, trust_env=False) as client:
        invitation = client.get(f"/api/invitation/{ada.code.lower()}").json()
        assert (invitation["url"], invitation["command"]) == (f"{PUBLIC}/race/{ada.code}", None)
        assert invitation["qr"].startswith("data:image/svg+xml")
        assert client.get("/api/invitation/<b>").json() == {
            "error": "This is not the code of a race."
        }
        until(lambda: "minewise_move_seconds_count 0.0" not in client.get("/metrics").text)
        assert "minewise_store_up 1.0" in client.get("/metrics").text
