"""The link that holds a replay, and the one that holds its field."""

import json
from urllib.parse import urlsplit

from minewise.rules import Game, Size
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.browser.review.reviewer import FIRST, SEED, comment

SAMPLE = json.loads(stored.sample("replay-link-1.json"))
MET = "No record: you have met this field before."


def without_origin(address):
    return urlsplit(address)._replace(scheme="", netloc="").geturl()


def with_links(player, script, argument=None):
    player.visit("/settings")
    module = "await import(MODULES + 'model/replay-link.js')"
    return stored.run(player, f"async (given) => ({script})({module}, given)", argument)


def test_a_friend_gets_the_same_review_and_sets_no_record_on_that_field(desktop, friend):
    reviewer.lose_by_a_needless_guess(desktop)
    reviewer.press_review(desktop)
    friend.page.goto(without_origin(reviewer.link(desktop, "This replay")))
    reviewer.await_review(friend)
    assert friend.page.evaluate("isSecureContext") is False
    assert (comment(friend), friend.states) == (comment(desktop), desktop.states)
    assert reviewer.game_figures(friend) == reviewer.game_figures(desktop)
    friend.page.get_by_role("group", name="This replay").get_by_role("button").click()
    assert "Copied" in friend.heard

    assert MET in games.win(friend, games.visit_and_begin(friend, "beginner", SEED, FIRST), 5)
    friend.visit(without_origin(reviewer.link(desktop, "A challenge")))
    game = Game(Size.parse("beginner"), SEED)
    game.reveal(*FIRST)
    games.activate(friend, [FIRST])
    assert friend.states == reviewer.states_in(game.position)
    assert "New best time" in games.win(friend, games.visit_and_begin(friend, "beginner", "b"), 9)


def test_version_1_of_the_link_opens(desktop):
    desktop.page.goto(f"/review#{SAMPLE['fragment']}).")
    reviewer.await_review(desktop)
    assert desktop.page.text_content("#subject") == "Beginner · Lost · Zoë"


def test_version_1_of_the_fields_seen_opens(desktop):
    desktop.visit("/settings")
    stored.write_item(desktop, "minewise.seen", stored.sample("seen-1.json"))
    assert MET in games.win(desktop, games.visit_and_begin(desktop, "beginner", SEED), 5)


def test_a_bad_link_gets_its_cause_and_the_game_under_way_is_untouched(desktop):
    twice = SAMPLE["replay"] | {"moves": [SAMPLE["replay"]["moves"][-1]] * 2}
    impossible = with_links(desktop, "(link, replay) => link.replayPath(replay)", twice)
    games.visit_and_begin(desktop, "medium", "a")
    states = desktop.states
    for fragment, cause in {
        SAMPLE["fragment"][:-9]: "It was cut short or changed",
        "99" + SAMPLE["fragment"][1:]: "It comes from a newer Minewise.",
        "<b>hello": "It does not hold a Minewise game.",
        "1." + "A" * 70_000: "longer than the limit of 64,000 characters.",
        urlsplit(impossible).fragment: "Move 2 comes after the game had ended.",
    }.items():
        assert cause in reviewer.refusal(desktop, f"/review#{fragment}")
    assert ["400" in error for error in desktop.errors] == [True]
    desktop.errors.clear()
    desktop.visit()
    desktop.press("Resume")
    assert desktop.states == states
