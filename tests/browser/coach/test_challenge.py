import random

from minewise.rules import Game, Layout, Size
from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.coach.coached import challenge_address, named
from tests.browser.devices import PHONE
from tests.browser.player import states_of
from tests.browser.progress import games, stored
from tests.browser.review import reviewer
from tests.solver.positions import random_layout

SAMPLE = stored.sample("challenge-1.txt").strip()
TIMED_SAMPLE = stored.sample("challenge-2.txt").strip()
SAMPLE_MINES = {(1, 4), (1, 6), (3, 4), (3, 7), (4, 3), (4, 7), (6, 0), (7, 0), (7, 6), (8, 6)}
SAMPLE_LAYOUT, SAMPLE_START = Layout(Size.parse("beginner"), SAMPLE_MINES), (0, 1)


def sample_game():
    game = Game.from_layout(SAMPLE_LAYOUT)
    game.reveal(*SAMPLE_START)
    return game


def test_the_sample_link_opens_its_field_which_sets_no_record_and_pays_once(desktop):
    desktop.visit(SAMPLE)
    assert challenge_address(desktop, SAMPLE_LAYOUT, SAMPLE_START, "patterns").endswith(SAMPLE)
    assert named(desktop, "start here") == {SAMPLE_START}
    games.activate(desktop, [SAMPLE_START])
    desktop.reload()
    desktop.press("Resume")
    assert desktop.states == states_of(sample_game())
    earned = games.win(desktop, sample_game())
    assert "No record: this field came from a link or a file." in earned
    assert f"+{SAMPLE_LAYOUT.bbbv} points" in earned

    desktop.reload()
    games.activate(desktop, [SAMPLE_START])
    assert not any("points" in text for text in games.win(desktop, sample_game()))


def test_a_game_left_for_a_link_can_be_had_back(desktop):
    winter.start(desktop)
    # The first loads a page. The second changes only the fragment, and was cut from a sentence.
    for link in (SAMPLE, f"{SAMPLE})."):
        desktop.visit(link)
        desktop.button("Undo").wait_for()
        assert desktop.size == (9, 9, 10)
        desktop.press("Undo")
        assert desktop.states == winter.OPENED


def test_a_bad_link_is_refused_with_its_cause_and_the_game_is_untouched(desktop):
    winter.start(desktop)
    on_a_mine = challenge_address(desktop, SAMPLE_LAYOUT, min(SAMPLE_MINES))
    for link, cause in [
        (SAMPLE[:-12], "part of it is missing or was changed"),
        (SAMPLE + "0" * 100_000, "longer than a link to the largest field"),
        (SAMPLE.replace("beginner", "expert"), "part of it is missing or was changed"),
        (SAMPLE.replace("=1.", "=99."), "it comes from a newer Minewise"),
        (on_a_mine, "its start is missing or impossible"),
        ("/#challenge=<b>", "it is damaged"),
    ]:
        desktop.visit(link)
        coached.notice(desktop, cause)
    desktop.press("Resume")
    assert desktop.states == winter.OPENED


def test_the_largest_field_with_no_start_is_played_saved_and_listed(desktop):
    layout = random_layout(Size(100, 100, 2000), random.Random(1))
    desktop.visit("/settings")
    desktop.visit(challenge_address(desktop, layout))
    coached.notice(desktop, "the first reveal may hit one")
    desktop.mouse.reveal(layout.size.cell(layout.faces.rindex(6)))
    desktop.reload()
    desktop.keyboard.press("p")
    desktop.mouse.reveal(max(layout.mines))
    desktop.keyboard.press("n")
    assert desktop.size == (100, 100, 2000)
    desktop.visit("/stats")
    (game,) = games.rows(desktop, "Games")
    assert {"100x100/2000", f"1/{layout.bbbv}"} < set(game)


def test_a_link_carries_the_senders_time_and_name_and_the_result_compares(desktop, new_player):
    desktop.visit(SAMPLE)
    games.activate(desktop, [SAMPLE_START])
    games.win(desktop, sample_game(), 42)
    desktop.button("Challenge a friend").click()
    reviewer.await_review(desktop)
    assert desktop.can_see(desktop.page.get_by_label("Your name"))
    desktop.page.get_by_label("Your name").fill("Zoë <b>.")
    link = reviewer.link(desktop, "A challenge")
    assert link.endswith(TIMED_SAMPLE)

    friend = new_player(PHONE)
    friend.visit(TIMED_SAMPLE)
    coached.notice(friend, "cleared this field in 42.00 s. Can you beat that?")
    games.activate(friend, [SAMPLE_START])
    assert not friend.notices
    games.lose(friend, sample_game())
    assert games.earned(friend) == ["\u2068Zoë <b>.\u2069 cleared this field in 42.00 s."]
    assert not friend.button("Challenge a friend").count()
    friend.press("Play Again")
    games.activate(friend, [SAMPLE_START])
    games.win(friend, sample_game(), 30)
    line = friend.page.locator("#decided")
    assert line.text_content() == "12.00 s faster than \u2068Zoë <b>.\u2069 (42.00 s)."
    assert friend.can_see(line)
