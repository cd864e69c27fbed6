"""Plays Minewise in Firefox: `python -m tests.browser.firefox [FOLDER]`. No part of the suite.

It stops at the first thing that is wrong. With a folder, it leaves a screenshot of each page there.
"""

import sys
import tempfile
from pathlib import Path

from websockets.sync.client import connect

from minewise import Game, Size, solve
from minewise.race.log import SIZE
from tests.browser.firefox.launch import quiet_firefox
from tests.browser.firefox.tab import LEFT, RIGHT, Tab
from tests.browser.player import states_of
from tests.race_server.hosts import Host
from tests.race_server.racer import Racer

LABELS = """[...document.querySelectorAll("[role=gridcell]")]
  .filter(cell => cell.checkVisibility()).map(cell => cell.ariaLabel.split(", ")[2])"""


def at(cell):
    return f'[aria-label^="Row {cell[0] + 1}, column {cell[1] + 1},"]'


def shows(tab, game):
    wanted = list(states_of(game).values())
    tab.until(lambda: tab.evaluate(LABELS) == wanted, "the same field as Python's")


def covered(game):
    return [cell for cell, state in states_of(game).items() if state == "covered"]


def flag_and_chord(tab, game):
    """Flag the mines around a number that has a safe cell left, and chord it with both buttons."""
    mines, unopened = game.layout.mines, set(covered(game))
    number = next(
        cell
        for cell, state in states_of(game).items()
        if state.isdigit() and set(game.size.neighbours(cell)) & unopened - mines
    )
    for mine in set(game.size.neighbours(number)) & mines & unopened:
        tab.click(at(mine), buttons=[RIGHT])
        game.flag(*mine)
    tab.click(at(number), buttons=[RIGHT, LEFT])
    game.chord(*number)
    shows(tab, game)


def begin(tab, size):
    game = Game(Size.parse(size), seed="firefox")
    tab.visit(f"/?field={size}&seed=firefox")
    tab.click(at((4, 4)))
    game.reveal(4, 4)
    shows(tab, game)
    return game


def lose_and_review(tab):
    game = begin(tab, "intermediate")
    for _ in range(3):
        flag_and_chord(tab, game)
    tab.reload()
    tab.find("h2", "Paused")
    yield "paused after a reload"
    tab.press("Resume")
    shows(tab, game)
    for stage in "123":
        tab.type("h")
        tab.find("[aria-label=Hint] h2", f"{stage} of 3")
    yield "hint"
    mine = min(game.layout.mines & set(covered(game)) - set(solve(game.position).mines))
    tab.click(at(mine))
    game.reveal(*mine)
    shows(tab, game)
    yield "loss"
    tab.press("Review")
    tab.find("[aria-label$='chance of a mine']")
    yield "review"
    tab.press("Try from here")
    tab.find("button", "Back to review")
    yield "try from here"


def win(tab):
    game = begin(tab, "beginner")
    while not game.is_over:
        flag_and_chord(tab, game)
    tab.find("h2", "You won")
    yield "win"


def race(tab, host):
    tab.visit("/race")
    tab.find("h1", "Race")
    yield "lobby"
    tab.press("Invite a friend")
    tab.find("#invitation")
    yield "invitation"
    code = tab.evaluate("location.pathname")[-6:]
    rival = Racer(host, code=code, name="Bo")
    rival.reach("racing")
    mines, playing = host.layout(code).mines, "[role=grid]:not([inert]) [aria-label*=empty]"
    tab.find(playing)
    tab.click(at(min(mines)), buttons=[RIGHT])
    tab.click(at(max(mines)))
    tab.find('[aria-label="Your lives: 2"]')
    yield "frozen"
    tab.reload()
    tab.find(f'{at(min(mines))}[aria-label$="flagged"]')
    tab.find("#race:not(.frozen)")
    for cell in map(SIZE.cell, range(SIZE.width * SIZE.height)):
        if cell not in mines and tab.evaluate(LABELS)[SIZE.index(cell)] == "covered":
            tab.click(at(cell))
            tab.find(f"{at(cell)}:not([aria-label*=covered])")
    tab.find("h2", "You won")
    assert rival.reach("over")["result"]["outcome"] == "lost"
    yield "race won"
    tab.press("Review")
    tab.find("button", "Try from here")
    yield "race review"


def look_around(tab):
    tab.visit("/learn#start")
    tab.find("[role=gridcell]")
    yield "learn"
    tab.visit("/analyse")
    tab.press("Try an example")
    tab.find("[aria-label$='chance of a mine']")
    yield "analyse"
    for page, proof in (
        ("daily", "[role=gridcell]"),
        ("stats", ".figures"),
        ("settings", "select"),
    ):
        tab.visit(f"/{page}")
        tab.find(proof)
        yield page


def journey(tab, host):
    tab.resize(1280, 800)
    for part in (lose_and_review(tab), win(tab), race(tab, host), look_around(tab)):
        yield from part
    tab.resize(360, 640)
    begin(tab, "medium")
    yield "narrow game"
    yield from (f"narrow {page}" for page in look_around(tab))


def main(folder=None):
    with (
        tempfile.TemporaryDirectory() as data,
        Host(data) as host,
        quiet_firefox() as address,
        connect(address, proxy=None, max_size=None, ping_interval=None) as socket,
    ):
        tab = Tab(socket, host.url)
        for number, name in enumerate(journey(tab, host), 1):
            if folder:
                Path(folder).mkdir(parents=True, exist_ok=True)
                Path(folder, f"{number:02} {name}.png").write_bytes(tab.screenshot())
            assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
            assert not tab.errors, f"{name}: {tab.errors}"
            print(f"ok  {name}", flush=True)
        print(f"Firefox {tab.version} passed.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
