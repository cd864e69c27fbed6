"""A page that the browser freezes in mid-race, as a phone does when it is locked."""

from tests.browser import probes
from tests.browser.race.bare_tab import BareTab
from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer


def test_a_frozen_page_wakes_to_its_seat_or_to_the_result_that_it_missed(browser, tmp_path):
    def cell(index):
        row, column = host.layout(bo.code).size.cell(index)
        return f'[aria-label^="Row {row + 1}, column {column + 1},"]'

    with Host(tmp_path, lease=2500) as host, BareTab(browser) as ada:
        ada.send("Page.navigate", url=f"{host.url}/race?opponent=friend")
        code = until(lambda: ada.evaluate("() => location.pathname.split('/')[2]"))
        bo = Racer(host, code=code, name="Bo")
        bo.reach("racing")
        ada.finds("[role=grid]:not([inert]) [aria-label*=empty]")
        mines = bo.covered(mined=True)
        # A cell beside a mine opens nothing but itself.
        width = host.layout(code).size.width
        before, after, *_ = (safe for safe in bo.covered(mined=False) if safe + width in mines)
        ada.click(cell(mines[0]), "right")
        ada.click(cell(before))
        ada.finds(f"{cell(before)}:not([aria-label*=covered])")
        field = ada.evaluate(probes.LABELS)
        assert field.count("flagged") == 1

        with ada.frozen():
            bo.wait(lambda view: view["rival"]["backBy"])
            bo.play("reveal", mines[0])
        ada.finds('[aria-label="Rival\'s lives: 2"]')
        assert ada.evaluate(probes.LABELS) == field
        ada.click(cell(after))
        ada.finds(f"{cell(after)}:not([aria-label*=covered])")
        bo.wait(lambda view: view["rival"]["connected"])

        with ada.frozen():
            bo.wait(lambda view: view["rival"]["backBy"])
            bo.send(type="resign")
            bo.reach("over")
        until(lambda: "You won" in ada.evaluate(probes.TEXTS, "h1, h2"))
        assert ada.errors == []
