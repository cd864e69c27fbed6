import json
import signal
import threading
import time
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve

from minewise.bots.address import read_address
from tests.bots.running import (
    ended,
    hung_processes,
    is_running,
    joining,
    link,
    opened,
    players,
    resign,
    sample,
    start_round,
)
from tests.cli.commands import refusal, run
from tests.race_server.hosts import Host, free_port, until
from tests.race_server.racer import Racer

BEST = "minewise:best_move"
LOST = {"outcome": "lost", "place": 2}
WON = {"outcome": "won", "place": 1}


def test_a_bot_plays_two_rounds_of_a_room_through_a_killed_server(tmp_path):
    with Host(tmp_path, freeze=200) as host:
        ada = opened(host, "room", field="beginner")
        ada.send(type="choose", noGuess=True)
        options = ("--name", "Deep", "--rounds", 2, "--json")
        with joining(ada, sample("waiting"), *options, cwd=tmp_path) as bot:
            start_round(ada)
            assert [(each["name"], each["kind"]) for each in players(ada)] == [
                ("Ada", "person"),
                ("Deep (bot)", "bot"),
            ]
            until((tmp_path / "thinking").exists)
            host.kill()
            (tmp_path / "go").touch()
            host.start()
            ada.come_back()
            resign(ada)
            ada.reach("over")
            start_round(ada)
            resign(ada)
            lines, remarks = ended(bot)
        assert lines == [WON, WON]
        assert "The connection was lost. Trying again." in remarks
        until(lambda: not players(ada)[1]["seated"])


def test_a_faulty_bot_gives_up_a_duel_and_plays_the_rematch(host, tmp_path):
    (tmp_path / "script").write_text("os._exit(7)\n")
    ada = opened(host, "friend")
    with joining(ada, sample("scripted"), "--rounds", 2, "--json", cwd=tmp_path) as bot:
        assert ada.reach("over")["result"]["why"] == "Your rival resigned."
        ada.send(type="rematch")
        again = Racer(
            host, token=ada.token, code=ada.wait(lambda view: view["rematchCode"])["rematchCode"]
        )
        view = again.wait(lambda view: view["rival"] and view["rival"]["share"])
        assert view["rival"]["name"] == "scripted (bot)"
        resign(again)
        lines, remarks = ended(bot)
    assert lines == [LOST, WON]
    assert "The bot gives up this round. It exited, with code 7." in remarks


def test_a_slow_bot_keeps_its_seat_and_clears_a_coop_field(tmp_path):
    with Host(tmp_path, lease=3000) as host:
        ada = opened(host, "coop", field="beginner")
        ada.send(type="choose", noGuess=True)
        with joining(ada, sample("waiting"), cwd=tmp_path) as bot:
            start_round(ada)
            until((tmp_path / "thinking").exists)
            pings = ada.received.count({"type": "ping"})
            until(lambda: ada.received.count({"type": "ping"}) > pings + 3)
            (tmp_path / "go").touch()
            output, remarks = bot.communicate(timeout=60)
    assert output == "Won: place 1 of 2. You cleared the field together.\n"
    assert remarks == "Seated as waiting (bot). The host starts each round.\n"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_hung_bot_ends_with_its_round_and_a_stop_gives_up_the_seat(host, tmp_path, stop):
    ada = opened(host, "coop", field="expert")
    ada.send(type="choose", lives=1)
    with joining(ada, sample("hanging"), "--rounds", 2, "--json", cwd=tmp_path) as bot:
        start_round(ada)
        first = hung_processes(tmp_path)
        ada.play("reveal", ada.covered(mined=True)[0])
        assert json.loads(bot.stdout.readline())["outcome"] == "lost"
        until(lambda: not any(map(is_running, first)))
        start_round(ada)
        both = hung_processes(tmp_path, 2)
        bot.send_signal(stop)
        assert bot.communicate(timeout=60)[1].count("\n") == 1
    assert bot.returncode == 128 + stop
    until(lambda: not any(map(is_running, both)) and not players(ada)[1]["seated"])


@contextmanager
def mock_server(handler):
    with serve(handler, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.socket.getsockname()[1]}/race/BCD234"


def test_the_rate_is_kept_and_a_servers_words_stay_text():
    def handler(socket):
        def send(**message):
            socket.send(json.dumps(message))

        socket.recv()
        send(type="seated", name="\x1b[2JBo", kind="duel", added_later=1)
        send(type="added-later")
        times.append(time.monotonic())
        for turn in range(1, 12):
            send(type="turn", turn=turn, round=1, width=3, height=1, mines=1, rows=["X1H"])
            answers.append(json.loads(socket.recv()))
        times.append(time.monotonic())
        send(type="result", round=1, outcome="void", place=None, players=2, message="a\nb\x07")
        socket.recv()

    answers, times = [], []
    with mock_server(handler) as url:
        assert run("join", url, BEST) == (0, "No result. a\\nb\\x07\n", "Seated as \\x1b[2JBo.\n")
    assert answers[-1] == {"type": "reveal", "turn": 11, "row": 0, "column": 2}
    assert times[1] - times[0] > 10 / 30


def test_a_bot_that_gets_no_seat_is_told_why(host):
    ada, port = opened(host, "room"), free_port()
    ada.send(type="lock", locked=True)
    until(lambda: ada.latest.get("roster", {}).get("locked"))
    assert refusal("join", link(ada), BEST) == "minewise: The host has locked this room."
    assert "takes no bots at this address" in refusal("join", f"{host.url}/old/race/BCD234", BEST)
    assert refusal("join", f"127.0.0.1:{port}/race/BCD234", BEST) == (
        f"minewise: Cannot reach 127.0.0.1:{port}: Connection refused."
    )
    assert "with http://" in refusal("join", link(ada).replace("http:", "https:"), BEST)
    assert "has no function play" in refusal("join", link(ada), "minewise:play")
    assert "at most 24 characters" in refusal("join", link(ada), BEST, "--name", "x" * 25)


@pytest.mark.parametrize(
    ("pasted", "server"),
    [
        ("http://localhost:8642/race/BCD234", "ws://localhost:8642"),
        (" <HTTPS://mines.example/race/BCD234/?from=chat#top> ", "wss://mines.example"),
        ("https://mines.example/games/race/?code=BCD234", "wss://mines.example/games"),
        ("http://[::1]:80/race?code=BCD234", "ws://[::1]:80"),
        ("192.168.1.7:8642/race/BCD234", "ws://192.168.1.7:8642"),
        ("mines.example/race/BCD234", "wss://mines.example"),
    ],
)
def test_an_address_is_read_as_people_paste_it(pasted, server):
    assert read_address(pasted)[:2] == (f"{server}/api/v1/bot", "BCD234")


@pytest.mark.parametrize(
    "pasted",
    [
        "BCD234",
        "",
        "http://localhost/race",
        "ftp://localhost/race/B",
        "http://[/race/B",
        "http://localhost:x/race/B",
    ],
)
def test_what_is_not_a_races_address_is_refused(pasted):
    assert "is not the address of a race" in refusal("join", pasted, BEST)
