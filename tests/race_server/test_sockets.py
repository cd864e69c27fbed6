"""Whole races over real sockets, on each store."""

import pytest

from tests.race_server.hosts import until
from tests.race_server.racer import Racer, friends
from tests.serving import web


def test_a_whole_race_and_a_rematch_on_a_new_field(host):
    ada, bo = friends(host)
    ada.clear()
    results = [racer.reach("over")["result"] for racer in (ada, bo)]
    assert [result["outcome"] for result in results] == ["won", "lost"]
    assert results[1]["rivalCells"] == ada.view["you"]["cells"]
    assert results[1]["rivalProgress"][-1] == [results[1]["timeMs"], 100]

    bo.send(type="rematch")
    ada.wait(lambda view: view["rival"]["wantsRematch"])
    ada.send(type="rematch")
    first, (again,) = (
        ada.code,
        {each.wait(lambda v: v["rematchCode"])["rematchCode"] for each in (ada, bo)},
    )
    assert Racer(host, code=again).reach("waiting")["noSeat"] == "full"
    for racer in (ada, bo):
        racer.close()
        racer.connect(host, code=again)
    assert ada.reach("racing")["you"]["cells"] == bo.reach("racing")["you"]["cells"]
    assert host.layout(again) != host.layout(first)


def test_the_computer_moves_by_itself_and_gives_a_rematch(host):
    ada = Racer(host, opponent="hard")
    ada.wait(lambda view: view["rival"]["share"] > 0)
    ada.send(type="resign")
    ada.reach("over")
    ada.send(type="rematch")
    again = Racer(host, token=ada.token, code=ada.wait(lambda v: v["rematchCode"])["rematchCode"])
    assert again.reach("racing")["rival"]["name"] == "Computer (Hard)"


def test_moves_sent_before_any_answer_are_kept_in_order_and_once(host):
    ada, _ = friends(host)
    mines = ada.covered(mined=True)
    for number, action in enumerate(["flag", "unflag"] * 10 + ["flag"], 1):
        ada.fire(action, mines[0], number)
        ada.fire("reveal", mines[1], number)
    you = ada.play("flag", mines[2])
    assert (you["acked"], you["lives"], you["cells"].count("a")) == (22, 3, 2)


def test_a_frozen_player_cannot_reveal_even_after_a_reload(host):
    ada, bo = friends(host)
    safe = ada.covered(mined=False)[0]
    frozen = ada.play("reveal", ada.covered(mined=True)[0])
    assert ada.come_back()["you"] | {"name": "Ada"} == frozen
    you, stamp = ada.play("reveal", safe), ada.received[-1]["now"]
    assert you["cells"][safe] == "9" or stamp >= frozen["frozenUntil"]
    assert bo.wait(lambda view: view["rival"]["lives"] == 2)["you"]["lives"] == 3


def test_the_rivals_flags_send_nothing_and_no_token_is_stored_or_sent(host):
    ada, bo = friends(host)
    told = len([message for message in ada.received if message["type"] != "ping"])
    for cell in bo.covered(mined=True)[:3]:
        bo.play("flag", cell)
    ada.play("flag", ada.covered(mined=True)[0])
    (answer,) = [message for message in ada.received if message["type"] != "ping"][told:]
    assert (answer["type"], answer["you"]["cells"]) == ("moved", "a")
    everything = repr([ada.received, bo.received, host.log(ada.code)])
    assert ada.token not in everything
    assert "'mines': [" not in repr(ada.received)


def test_a_closed_tab_shows_the_rival_a_countdown_until_it_is_back(host):
    ada, bo = friends(host)
    ada.close()
    assert bo.wait(lambda view: not view["rival"]["connected"])["rival"]["backBy"]
    ada.come_back()
    assert bo.wait(lambda view: view["rival"]["connected"])["rival"]["backBy"] is None


def test_a_second_tab_takes_over_and_the_first_is_told(host):
    ada, _ = friends(host)
    flagged = ada.play("flag", ada.covered(mined=True)[0])
    second = Racer(host, token=ada.token, code=ada.code, name="Ada")
    assert second.reach("racing")["you"] == flagged
    assert ada.ending()["cause"] == "replaced"
    ada.connect(host, code=ada.code, resuming=True)
    assert ada.ending()["cause"] == "replaced"


def test_a_code_works_in_any_case_and_fetching_the_link_takes_no_seat(host):
    ada = Racer(host, opponent="friend")
    code = ada.reach("waiting")["code"]
    for path in (f"/race/{code}", f"/api/invitation/{code}"):
        assert web.get(host.url + path).status_code == 200
    Racer(host, code=f" {code[:3]}-{code[3:]}".lower()).reach("racing")


def test_a_third_player_a_wrong_code_and_a_cancelled_invitation_are_each_told(host):
    ada, _ = friends(host)
    cancelled = Racer(host, opponent="friend")
    cancelled.reach("waiting")
    cancelled.send(type="resign")
    assert cancelled.ending()["cause"] == "cancelled"
    codes = ada.code, "BBBBBB", "{x}", cancelled.code
    late = [Racer(host, code=code, role="player") for code in codes]
    assert [each.ending()["cause"] for each in late] == ["full", "unknown", "unknown", "cancelled"]
    assert [each.view for each in late] == [None] * 4


def test_the_queue_passes_over_oneself_and_those_who_left(host):
    closed = Racer(host, opponent="random")
    closed.reach("waiting")
    closed.close()
    until(lambda: host.log(closed.code)[-1].startswith(b'["leave"'))
    cancelled = Racer(host, opponent="random")
    assert cancelled.reach("waiting")["code"] != closed.code
    cancelled.send(type="resign")
    assert cancelled.ending()["cause"] == "cancelled"

    ada = Racer(host, opponent="random", name="Ada")
    ada.reach("waiting")
    ada_too = Racer(host, token=ada.token, opponent="random", name="Ada")
    assert ada_too.reach("waiting")["rival"] is None
    assert Racer(host, opponent="random").reach("racing")["code"] == ada_too.code
    closed.connect(host, code=closed.code)
    assert closed.ending()["cause"] == "requeue"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("<b>x</b>", "<b>x</b>"), ("  李\n\x1b\u202e明 ", "李 明"), ("e\u0301" * 24, "é" * 24)],
)
def test_a_name_in_any_script_arrives_as_text(host, typed, shown):
    assert Racer(host, opponent="friend", name=typed).reach("waiting")["you"]["name"] == shown
