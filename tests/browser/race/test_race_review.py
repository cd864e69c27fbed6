"""One's own side of a race, in the review."""

from tests.browser.progress import stored
from tests.browser.progress.stored import BLOCK
from tests.browser.review import reviewer


def resign_after_a_mine(player):
    player.race_a_socket()
    mine = player.covered(mined=True)[0]
    player.click(mine)
    player.shows(mine, "exploded mine")
    states = player.states
    player.resign()
    player.reads_heading("You lost")
    return states


def as_played(player, states):
    """A proof that points at the mine which went off draws its cell covered."""
    mines = {cell: state for cell, state in states.items() if state == "exploded mine"}
    return player.states | mines


def test_review_opens_from_the_result_and_from_the_history(ada):
    states = resign_after_a_mine(ada)
    reviewer.press_review(ada)
    assert "/review?race=" in ada.page.url
    assert as_played(ada, states) == states
    assert ada.page.text_content("#subject").startswith("Race · Lost to ")
    script = '() => import(MODULES + "storage/races.js").then((races) => races.readRaces())'
    (race,) = stored.run(ada, script)
    assert (race["rivalName"] or "Friend") in ada.page.text_content("#subject")
    seconds = float(reviewer.game_figures(ada)["Time"].removesuffix(" s"))
    assert abs(seconds - race["timeMs"] / 1000) <= 0.01
    said = reviewer.comment(ada)
    ada.visit("/stats")
    ada.page.get_by_role("link", name="Review the race of").click()
    reviewer.await_review(ada)
    assert reviewer.comment(ada) == said


def test_a_race_that_cannot_be_kept_is_still_reviewed(ada):
    ada.page.add_init_script(BLOCK)
    states = resign_after_a_mine(ada)
    reviewer.press_review(ada)
    assert as_played(ada, states) == states
