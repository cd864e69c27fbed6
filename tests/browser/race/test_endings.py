"""Races that nobody wins, and what a result leads on to."""

import time

from tests.browser.devices import PHONE
from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer, friends


def test_equal_counts_at_the_limit_are_shown_as_a_draw(contestant, tmp_path):
    with Host(tmp_path, limit=100) as host:
        ada = contestant(on=host)
        ada.visit("/race", opponent="friend")
        Racer(host, code=ada.code)
        ada.reads_heading("A draw")
        ada.hears("A draw. Time ran out, and you each had")
        assert ada.seconds == 0
        ada.page.close()


def test_one_who_returns_after_both_were_gone_reads_that_nobody_won(contestant, tmp_path):
    with Host(tmp_path, absence=3000) as host:
        ada = contestant(on=host)
        ada.visit("/race")
        first, second = friends(host, token=ada.token)
        first.close()
        second.close()
        both_overdue = time.time() + 3.2
        until(lambda: time.time() > both_overdue)
        ada.visit(f"/race/{first.code}")
        ada.reads_heading("Nobody won")
        ada.sees("Both players were away for too long.")
        ada.page.close()


def test_a_guest_on_a_phone_sees_the_wish_for_a_rematch_and_can_give_a_name(contestant, host):
    inviter, guest = Racer(host, opponent="friend", name="Ada"), contestant(PHONE)
    guest.visit(f"/race/{inviter.reach('waiting')['code']}")
    guest.sit()
    guest.await_start()
    guest.resign()
    guest.reads_heading("You lost")
    inviter.send(type="rematch")
    wish = guest.page.get_by_text("Ada wants a rematch.")
    wish.wait_for()
    assert guest.can_see(wish)
    assert wish.bounding_box()["y"] < guest.button("Rematch").bounding_box()["y"]

    guest.page.get_by_label("Your name").press_sequentially("Fox cub")
    guest.press("Rematch")
    code = inviter.wait(lambda view: view["rematchCode"])["rematchCode"]
    again = Racer(host, token=inviter.token, code=code)
    assert again.reach("racing")["rival"]["name"] == "Fox cub"


def test_a_rematch_that_falls_through_leads_back_to_the_result(ada, host):
    rival = ada.race_a_socket()
    ada.resign()
    rival.reach("over")
    rival.send(type="rematch")
    ada.sees("Bo wants a rematch.")
    ada.press("Rematch")
    ada.reads_heading("Waiting for your rival")
    Racer(host, token=rival.token, code=ada.code).send(type="resign")
    ada.sees("The rematch did not begin.")
    ada.reads_heading("You lost")
    assert ada.code == rival.code
