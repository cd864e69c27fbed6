"""Players who leave, and servers that do."""

import sqlite3
from contextlib import closing

from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer, friends
from tests.serving import web


def ask(host, code, token, query=""):
    url = f"{host.url}/api/race/{code}/result{query}"
    return web.post(url, headers={"x-race-token": token}).json()


def test_a_race_that_everyone_has_left_is_run_to_its_end_and_then_let_go(tmp_path):
    with Host(tmp_path, absence=2400) as host:
        ada = Racer(host, opponent="easy")
        ada.reach("racing")
        ada.close()
        until(lambda: "minewise_races 0.0" in web.get(f"{host.url}/metrics").text)
        result = ask(host, ada.code, ada.token)["view"]["result"]
        assert (result["outcome"], result["reason"]) == ("lost", "absent")


def test_a_race_through_a_long_outage_has_no_winner(tmp_path):
    with Host(tmp_path) as host:
        ada = Racer(host, opponent="hard")
        ada.reach("racing")
        host.kill()
        with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database, database:
            database.execute("UPDATE entries SET time = time - 63000")
        host.start()
        result = ask(host, ada.code, ada.token)["view"]["result"]
        assert (result["outcome"], result["outage"]) == ("void", True)
        assert ada.come_back()["result"] == result


def test_only_its_player_can_ask_after_a_race_or_give_it_up_and_only_while_away(host):
    ada, bo = friends(host)
    undecided = {"known": True, "view": None}
    assert ask(host, ada.code, ada.token, "?resign") == undecided
    ada.close()
    bo.wait(lambda view: not view["rival"]["connected"])
    assert ask(host, ada.code, ada.token) == undecided
    for code, token in (ada.code, "a stranger"), ("BBBBBB", ada.token), ("x", ada.token):
        assert ask(host, code, token, "?resign") == {"known": False, "view": None}
    assert ask(host, ada.code, ada.token, "?resign")["view"]["result"]["why"] == "You resigned."
    bo.wait(lambda view: view["result"] and not view["rival"]["connected"])


def test_an_invited_players_cancel_leaves_the_invitation_open(host):
    ada = Racer(host, opponent="friend")
    code = ada.reach("waiting")["code"]
    ada.close()
    bo = Racer(host, code=code)
    bo.reach("waiting")
    bo.send(type="resign")
    assert bo.ending()["cause"] == "cancelled"
    assert ada.come_back()["rival"] is None
    Racer(host, code=code).reach("racing")


def test_one_who_was_in_the_queue_at_a_restart_is_sent_to_queue_again_at_once(tmp_path):
    with Host(tmp_path, queue=600_000, lease=600_000) as host:
        ada = Racer(host, opponent="random")
        ada.reach("waiting")
        host.kill()
        host.start()
        ada.close()
        ada.connect(host, code=ada.code, resuming=True)
        assert ada.ending()["cause"] == "requeue"
