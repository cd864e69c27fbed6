"""One visit in Firefox and one in WebKit. What no engine could change is left to Chromium."""

import socket
import sys

import pytest

from minewise import Game, Size, solve
from minewise.race.log import SIZE
from tests.browser import probes
from tests.browser.engines.firefox import firefox
from tests.browser.engines.tab import RIGHT
from tests.browser.engines.webkit import webkit
from tests.browser.player import states_of
from tests.race_server.hosts import Host
from tests.race_server.racer import Racer

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own.
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux.")


@pytest.fixture(params=[firefox, pytest.param(webkit, marks=ON_LINUX)])
def tab(request, tmp_path_factory):
    with socket.socket() as dead_proxy:
        # Bound but not listening, so that all but the requests to localhost are refused.
        dead_proxy.bind(("127.0.0.1", 0))
        with request.param(tmp_path_factory.mktemp("home"), dead_proxy.getsockname()[1]) as opened:
            opened.resize(width=1000, height=800)
            yield opened
            assert opened.errors == []


def test_a_game_a_race_and_the_coach_with_the_server_gone(tab, tmp_path, device_parts):
    with Host(tmp_path, options={"device_coach": True}) as host:
        game = begin_a_game(tab, host)
        # Before the race, since a finished game has the page fetch the coach unasked.
        tab.visit(f"{host.url}/settings")
        tab.press("Keep the coach offline")
        tab.sees("#coach-state", "The coach works offline")
        win_a_race(tab, host)
        host.kill()
        resume_and_win_with_a_hint(tab, host, game)


def begin_a_game(tab, host):
    game = Game(Size.parse("beginner"), seed="spring")
    tab.visit(f"{host.url}/?field=beginner&seed=spring")
    tab.click(at((4, 4)))
    game.reveal(4, 4)
    shows(tab, game)
    mine = min(solve(game.position).mines)
    tab.click(at(mine), button=RIGHT)
    game.flag(*mine)
    shows(tab, game)
    cells = {state: cell for cell, state in states_of(game).items()}
    tab.until(lambda: is_drawn(tab, cells), "numbers and a flag on the canvas")
    return game


def win_a_race(tab, host):
    tab.visit(f"{host.url}/race?opponent=friend")
    tab.sees("#invitation")
    rival = Racer(host, code=tab.run("return location.pathname.slice(-6)"), name="Bo")
    rival.reach("racing")
    tab.sees("[role=grid]:not([inert]) [aria-label*=empty]")
    cell = SIZE.cell(rival.covered(mined=False)[0])
    tab.click(at(cell))
    tab.sees(f"{at(cell)}:not([aria-label*=covered])")
    rival.send(type="resign")
    tab.sees("h2", "You won")
    rival.close()


def resume_and_win_with_a_hint(tab, host, game):
    tab.visit(f"{host.url}/")
    tab.press("Resume")
    shows(tab, game)
    for stage in "123":
        tab.type("h")
        tab.sees("[aria-label=Hint] h2", f"{stage} of 3")
    ringed = {cell for cell, label in labels(tab, game).items() if "ringed: safe" in label}
    assert set() < ringed <= solve(game.position).safe
    for cell in states_of(game):
        if states_of(game)[cell] == "covered" and cell not in game.layout.mines:
            tab.click(at(cell))
            game.reveal(*cell)
    tab.sees("h2", "You won")


def at(cell):
    return f'[aria-label^="Row {cell[0] + 1}, column {cell[1] + 1},"]'


def labels(tab, game):
    return dict(zip(states_of(game), tab.call(probes.LABELS).splitlines(), strict=False))


def shows(tab, game):
    def states():
        return {cell: label.split(", ")[2] for cell, label in labels(tab, game).items()}

    tab.until(lambda: states() == states_of(game), "the same field as Python's")


def is_drawn(tab, cells):
    """Each kind of cell has a look of its own, and a sign adds colours to its ground."""
    script = f"selector => ({probes.DRAWN})(document.querySelector(selector)).join()"
    drawn = {state: tab.call(script, at(cell)) for state, cell in cells.items()}
    shades = {state: len(set(pixels.split(","))) for state, pixels in drawn.items()}
    has_signs = shades["1"] > shades["empty"] and shades["flagged"] > shades["covered"]
    return has_signs and len(set(drawn.values())) == len(cells)
