"""What the page keeps and shows while the network is cut."""

import re

from tests.browser.devices import PHONE
from tests.browser.race.wire import Wire
from tests.race_server.hosts import Host

SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
# The page's estimate of the server's time falls back, as if its moves had been held up.
AGE_THE_NEXT_MOVES = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() - 2000;
}"""


def cut_off(player, wire):
    player.page.route("**/healthz", lambda route: route.abort())
    wire.cut()
    player.sees("Connection lost")


def test_moves_made_in_a_cut_outlast_a_reload_and_a_mine_among_them(contestant, tmp_path):
    with Host(tmp_path, freeze=900) as host, Wire(host) as wire:
        ada, sockets = contestant(on=host, via=wire), []
        ada.race_a_socket()
        (mine, flag, *_), safe = ada.covered(mined=True), ada.numbers()[:8]
        ada.page.on("websocket", lambda socket: sockets.append(socket))
        cut_off(ada, wire)
        ada.page.evaluate(AGE_THE_NEXT_MOVES)
        for cell in (mine, *safe):
            ada.click(cell)
        ada.click(flag, "right")
        ada.page.wait_for_event("requestfailed")
        assert sockets == []
        ada.reload()
        for cell in safe:
            ada.shows(cell, r"\d")
        assert (ada.state(mine), ada.state(flag)) == ("exploded mine", "flagged")
        ada.page.close()
    ada.forgive_lost_connections()


def test_a_short_phone_shows_a_freeze_the_time_left_in_a_cut_and_the_moves_not_played(
    contestant, host
):
    with Wire(host) as wire:
        ada = contestant(SHORT_PHONE, via=wire)
        rival = ada.race_a_socket()
        ada.tap(ada.covered(mined=True)[0])
        ada.sees(re.compile("^Frozen for"))
        assert ada.can_see(ada.page.locator("#news"))
        cut_off(ada, wire)
        assert (
            0 < int(re.search(r"(\d+).s left", ada.page.locator("#news").text_content())[1]) <= 60
        )
        assert ada.can_see(ada.page.locator("#news"))
        assert ada.can_see(ada.cell((12, 0)))
        for cell in ada.covered(mined=True)[:2]:
            ada.click(cell, "right")
        rival.send(type="resign")
        rival.reach("over")
        ada.page.unroute("**/healthz")
        ada.sees("Your last 2 moves were not played: the race ended first.")
        ada.forgive_lost_connections()
