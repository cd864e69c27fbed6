"""Getting to a review, and reading it."""

import json

import msgspec
from playwright.sync_api import expect

from minewise.api.reviews import SentReplay
from minewise.rules import Game, Move, MoveKind, Replay, Size
from tests.browser.player import STATES, figures
from tests.browser.progress import games, stored

# On Beginner, after FIRST, the 1-1 pattern proves SAFE safe. GUESS is a mine, but not provably.
SEED, FIRST, SAFE, GUESS = "guess503", (4, 5), (1, 6), (1, 5)


def lose_by_a_needless_guess(player):
    player.visit(field="beginner", seed=SEED)
    games.activate(player, [FIRST])
    games.activate(player, [GUESS])


def lost_game():
    game = Game(Size.parse("beginner"), SEED)
    game.reveal(*FIRST)
    moves = Move(0, MoveKind.REVEAL, FIRST), Move(4000, MoveKind.REVEAL, GUESS)
    return Replay(game.layout, moves)


def await_review(player):
    player.page.get_by_role("region", name="This move").wait_for(timeout=30_000)
    player.wait()


def press_review(player):
    player.button("Review").click()
    await_review(player)


def hand_over(player, replay, notes=()):
    """As a page does that has had the server read a file."""
    player.page.goto("/settings")
    sent = json.loads(msgspec.json.encode(SentReplay.of(replay)))
    # The script answers before the page leaves, which would cut its answer short.
    script = """(sent) =>
      void import(MODULES + "storage/handed-replays.js")
        .then(({ handOver }) => location.assign(`/review?file=${handOver(...sent)}`))"""
    stored.run(player, script, [sent, list(notes)])
    await_review(player)


def comment(player):
    """The label, the headline and the sentence of the move on show."""
    return [player.page.text_content(part) for part in ("#label", "#headline", "#sentence")]


def is_at(player, text):
    expect(player.page.locator("#label")).to_contain_text(text)


def game_figures(player):
    return figures(games.card(player, "The game"))


def cell(player, at):
    """A cell of whichever field is on show."""
    return player.grid.locator(f'[aria-label^="Row {at[0] + 1}, column {at[1] + 1},"]')


def states_in(position):
    return {position.size.cell(at): STATES[state] for at, state in enumerate(position.cells)}


def link(player, name):
    return player.page.get_by_role("group", name=name).locator(".share p").text_content()


def refusal(player, address):
    if "#" in address:
        # So that the last link's refusal is not read before the page has reloaded.
        player.page.goto("about:blank")
    player.page.goto(address)
    return player.page.get_by_role("alert").filter(has_text=".").text_content()
