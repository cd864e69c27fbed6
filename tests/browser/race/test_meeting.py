"""Finding a rival, and being turned away."""

import re

from tests.browser.devices import PHONE
from tests.browser.launch import PLAIN_HOST
from tests.browser.progress.stored import BLOCK
from tests.race_server.racer import Racer, friends


def join(player, typed):
    player.page.get_by_label("Or enter a code").fill(typed)
    player.press("Join")


def test_a_code_works_in_any_case_or_as_a_link_and_a_wrong_one_is_explained(ada, host):
    ada.visit("/race", opponent="nobody")
    ada.sees("must be easy, medium, hard, friend, random, room, coop or clock")
    join(ada, "BCD")
    ada.sees("A code has six letters and digits.")
    join(ada, "AAAAAA")
    ada.reads_heading("No such race")
    for spell in (lambda code: f" {code[:3]}-{code[3:]}", lambda code: f"{host.url}/race/{code}"):
        ada.page.go_back()
        rival = Racer(host, opponent="friend")
        join(ada, spell(rival.reach("waiting")["code"]).lower())
        ada.sit()
        ada.await_start()
        assert ada.code == rival.code


def test_a_link_works_with_what_a_chat_has_added_to_its_end(ada, host):
    ada.visit("/race")
    for end in ("/", "?x=1", ".", ")"):
        rival = Racer(host, opponent="friend")
        code = rival.reach("waiting")["code"]
        join(ada, f"{host.url}/race/{code}{end}")
        ada.sit()
        ada.await_start()
        ada.visit(f"/race/{code}{end}")
        ada.await_start()
        assert ada.code == code
        ada.visit("/race")


def test_a_name_is_remembered_and_cut_to_24_code_points(ada, host):
    ada.visit("/race")
    ada.page.get_by_label("Your name").fill("🙂" * 25)
    ada.sees("A name has at most 24 characters")
    ada.reload()
    assert ada.page.get_by_label("Your name").input_value() == "🙂" * 24
    assert ada.race_a_socket().view["rival"]["name"] == "🙂" * 24


def test_an_invitation_says_that_the_server_is_local_survives_a_reload_and_can_be_cancelled(
    ada, host
):
    ada.visit("/race", opponent="friend")
    code = ada.code
    ada.reload()
    ada.sees("This server listens on this computer only")
    ada.sees("--host 0.0.0.0")
    assert not ada.page.get_by_role("img", name="QR code").count()
    ada.press("Cancel")
    ada.reads_heading("Race")
    assert not ada.button("Back to the race").count()
    ada.until(lambda: b"resign" in host.log(code)[-1] + host.log(code)[-2])
    ada.visit(f"/race/{code}")
    ada.reads_heading("Race cancelled")


def test_an_invitation_over_the_network_has_a_qr_code_and_waits_for_a_host_who_left(
    contestant, host
):
    ada, url = contestant(), f"http://{PLAIN_HOST}:{host.port}"
    ada.visit(f"{url}/race", opponent="friend")
    code = ada.code
    ada.sees(f"{url}/race/{code}")
    qr = ada.page.get_by_role("img", name="QR code of the link")
    ada.until(lambda: qr.evaluate("image => image.naturalWidth"))
    ada.visit(f"{url}/race")
    Racer(host, code=code).reach("waiting")
    ada.press("Back to the race")
    ada.await_start()


def test_the_queue_survives_a_reload_can_be_left_for_the_computer_and_pairs_two(ada, host):
    ada.visit("/race", opponent="random")
    first = ada.code
    ada.reload()
    ada.reads_heading("Looking for an opponent")
    ada.page.wait_for_url(lambda url: first not in url)
    ada.page.get_by_role("button", name=re.compile("^Easy")).click()
    ada.await_start()
    ada.sees("Computer (Easy)")
    stranger = Racer(host, opponent="random", name="Cy")
    assert stranger.reach("waiting")["rival"] is None
    ada.race("random")
    ada.sees("Cy")
    assert ada.code == stranger.code


def test_a_second_tab_takes_the_seat_and_the_first_is_told_and_can_take_it_back(ada):
    ada.race()
    cell = ada.numbers()[0]
    other = ada.new_tab()
    other.visit(f"/race/{ada.code}")
    other.await_start()
    ada.reads_heading("Racing in another tab")
    other.click(cell)
    other.shows(cell, r"\d")
    ada.press("Race here instead")
    other.reads_heading("Racing in another tab")
    ada.shows(cell, r"\d")


def test_a_third_person_watches_a_duel_and_sees_its_fields_only_at_the_end(ada, host):
    first, second = friends(host)
    ada.visit(f"/race/{first.code.lower()}")
    ada.hears("Every seat in this race is taken. You are watching.")
    first.play("reveal", first.covered(mined=True)[0])
    ada.has_lives("Ada's", 2)
    assert (ada.progress("Bo's"), ada.button("Join").count()) == (0, 0)
    assert not ada.page.get_by_role("img", name="Ada's field").count()
    first.send(type="resign")
    ada.hears("This race is over.")
    ada.reload()
    ada.page.get_by_role("img", name="Ada's field").wait_for()
    places = ada.page.get_by_role("list", name="Places").locator("bdi")
    assert places.all_text_contents() == ["Bo", "Ada"]
    for each in (first, second):
        each.send(type="rematch")
    ada.reads_heading(f"Race {first.wait(lambda view: view['rematchCode'])['rematchCode']}")
    ada.press("Leave")
    ada.reads_heading("Race")


def test_with_storage_blocked_a_reload_keeps_the_seat_and_the_notice_hides_no_freeze(contestant):
    ada = contestant(PHONE)
    ada.page.context.add_init_script(BLOCK)
    ada.race()
    ada.sees("storage is blocked")
    ada.reload()
    ada.await_start()
    ada.tap(ada.covered(mined=True)[0])
    assert ada.can_see(ada.page.get_by_text(re.compile("^Frozen for")))
    ada.resign()
    ada.reads_heading("You lost")
