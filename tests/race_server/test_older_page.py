"""A page from before rooms may still be open when its server is upgraded. It names no role."""

from tests.race_server.racer import Racer, friends, room


def test_it_plays_its_duel_to_the_end_on_the_messages_that_it_knows(host):
    ada, bo = friends(host, role=None)
    ada.clear()
    assert ada.reach("over")["result"]["outcome"] == "won"
    assert {message["type"] for message in ada.received} <= {"update", "ping"}
    assert bo.reach("over")["result"]["outcome"] == "lost"


def test_it_is_not_made_a_watcher_and_is_told_to_reload_for_a_room(host):
    ada, _ = friends(host)
    assert Racer(host, code=ada.code, role=None).ending()["cause"] == "full"
    (bo,) = room(host, "Bo")
    assert "Reload" in Racer(host, code=bo.code, role=None).ending()["message"]
