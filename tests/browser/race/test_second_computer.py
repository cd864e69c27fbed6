"""An invitation, followed from a computer to which `localhost` means itself."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.player import Player
from tests.browser.race.contestant import Contestant
from tests.browser.race.namespaces import two_computers
from tests.race_server.hosts import Host
from tests.serving import MINEWISE, serving


def test_a_friend_on_the_network_follows_an_invitation_made_at_localhost(browser, tmp_path):
    def player_at(computer, device):
        started = stack.enter_context(computer.launch(browser.browser_type, tmp_path))
        page = started.new_page(service_workers="block", **device)
        return Contestant(Player(page, real_time=True), Host(tmp_path))

    with ExitStack() as stack:
        laptop, phone = stack.enter_context(two_computers())
        options = "--host", "0.0.0.0", "--data-dir", str(tmp_path)
        server = stack.enter_context(serving(*options, command=(*laptop.prefix, *MINEWISE)))
        ada, bo = player_at(laptop, DESKTOP), player_at(phone, PHONE)
        ada.visit(f"{server.url}/race", opponent="friend")
        link = ada.page.get_by_text(re.compile(f"^http.*/race/{ada.code}$")).text_content()
        assert link == f"http://{laptop.address}:{server.port}/race/{ada.code}"
        assert f"open http://{laptop.address}:{server.port}\n" in server.greeting
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            bo.page.context.browser.new_page().goto(ada.page.url)

        bo.visit(link)
        bo.sit("Bo")
        ada.await_start()
        bo.await_start()
        assert ada.states == bo.states
        bo.tap(bo.covered(mined=True)[0])
        ada.has_lives("Rival's", 2)
        ada.resign()
        bo.reads_heading("You won")
        assert ada.errors + bo.errors == []
