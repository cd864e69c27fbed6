"""Weeks of simulated games as a backup, and what the statistics page makes of them."""

import json
from functools import cache
from itertools import product

from playwright.sync_api import expect

from minewise.rules import Size
from tests.browser.progress import games, stored
from tests.training.simulated import Player, play

WEEK_MS = 7 * 24 * 3600 * 1000


def record(number, replay):
    """A stored game, as docs/formats.md gives it."""
    size, clock, moves = replay.layout.size, 0, ""
    for move in replay.moves:
        moves += f"{move.kind[0].upper()}{base_36(size.index(move.cell))}."
        moves, clock = moves + base_36(move.time_ms - clock), move.time_ms
    bits = "".join("01"[size.cell(at) in replay.layout.mines] for at in range(size.area))
    layout = "".join(f"{int(bits[at : at + 4], 2):x}" for at in range(0, len(bits), 4))
    changes = {"field": size.name, "layout": layout, "given": True, "moves": moves, "ms": clock}
    return json.loads(stored.sample("replay-1.json"))["game"] | changes | {"id": f"game{number}"}


def base_36(number):
    rest, digit = divmod(number, 36)
    return (base_36(rest) if rest else "") + "0123456789abcdefghijklmnopqrstuvwxyz"[digit]


def coaching(player, games_ranked):
    """The card's text, and the text of each thing to gain from."""
    card = games.card(player, "Most to gain")
    basis = "From one game" if games_ranked == 1 else f"From the latest {games_ranked} games"
    expect(card).to_contain_text(basis, timeout=30_000)
    expect(card).not_to_contain_text("Reviewing", timeout=30_000)
    return card.inner_text(), card.get_by_role("listitem").all_inner_texts()


@cache
def simulated(seed):
    return play(Player(flags=True), seed, Size.parse("intermediate"))


def weeks_of_play(*extra_ms):
    """A backup with a week of 12 games for each of these times lost on the 1-1 pattern."""
    results, replays = [], []
    for number, (week, seed) in enumerate(product(range(len(extra_ms)), range(12))):
        replay = simulated(seed).timed(number, {"1-1": extra_ms[week]})
        ended = stored.NOON_MS + week * WEEK_MS + seed
        results.append(stored.result(number, field="intermediate", ended=ended))
        replays.append(record(number, replay))
    return stored.backup(results, replays)
