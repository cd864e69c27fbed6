import re

from minewise.race.log import SIZE
from tests.browser.devices import PHONE

MARKUP = "<img src=x>&amp;"


def test_two_browsers_play_a_race_to_its_end_and_a_rematch(ada, contestant):
    bo = contestant(PHONE)
    ada.visit("/race")
    ada.page.get_by_label("Your name").fill(MARKUP)
    ada.press("Invite a friend")
    first = ada.code
    ada.sees(f"{ada.host.url}/race/{first}")
    bo.visit(f"/race/{first}")
    bo.sees(f"{MARKUP} is waiting for you.")
    bo.sees("3 lives, 5 minutes.")
    ada.reads_heading("Invite a friend")
    bo.sit("Bo")
    ada.await_start()
    bo.await_start()
    assert ada.states == bo.states
    assert bo.size == (10, 14, 22)
    assert 280 < bo.seconds <= 300
    bo.sees(MARKUP)
    ada.sees("Bo")
    in_sight = [bo.grid, bo.button("Chord"), *bo.page.get_by_role("progressbar").all()]
    assert all(bo.can_see(part) for part in in_sight)
    place = bo.grid.bounding_box()

    flagged = ada.covered(mined=False)[0]
    ada.click(flagged, "right")
    bo.clear(touch=True)
    bo.reads_heading("You won")
    ada.reads_heading("You lost")
    ada.hears("You lost. Your rival cleared the field first.")
    assert (bo.progress("Your"), ada.progress("Rival's"), ada.progress("Your")) == (100, 100, 0)
    mines = ada.host.layout(first).mines
    assert {cell for cell, state in bo.states.items() if state == "flagged"} == mines
    assert {cell for cell, state in ada.states.items() if state == "mine"} == mines
    assert ada.state(flagged) == "wrong flag"
    assert bo.grid.bounding_box() == place
    bo.until(lambda: bo.can_see(bo.button("Rematch")))
    picture = ada.page.get_by_role("img", name="Rival's field: 100% opened, 0 mines set off")
    drawn = picture.locator("[data-state]").evaluate_all("all => all.map(c => c.dataset.state)")
    assert {SIZE.cell(at) for at, state in enumerate(drawn) if state != "open"} == mines
    ada.page.get_by_text("Show as a table").click()
    last_row = ada.page.get_by_role("table", name="Progress over time").get_by_role("row").last
    assert last_row.locator("th, td").all_text_contents() == ["End", "0%", "100%"]

    ada.press("Rematch")
    bo.hears(f"{MARKUP} wants a rematch.")
    bo.button("Rematch").tap()
    for player in (ada, bo):
        player.page.wait_for_url(lambda url: first not in url)
        player.await_start()
    assert ada.code == bo.code
    assert ada.host.layout(ada.code).mines != mines
    assert ada.states == bo.states
    ada.clear()
    ada.reads_heading("You won")
    bo.reads_heading("You lost")
    bo.press("New race")
    ada.hears("Bo has left.")


def test_a_race_against_the_computer_can_be_resigned_after_a_question_and_played_again(ada):
    ada.visit("/race")
    ada.page.get_by_role("button", name=re.compile("^Hard")).click()
    ada.await_start()
    first = ada.code
    ada.sees("Computer (Hard)")
    ada.press("Resign")
    ada.press("Keep racing")
    ada.until(lambda: ada.progress("Rival's") > 0)
    ada.resign()
    legend = ada.page.locator("#legend .theirs", has_text="Computer (Hard)")
    assert legend.evaluate("name => name.scrollWidth === name.clientWidth")
    ada.hears("You lost. You resigned.")
    ada.press("Rematch")
    ada.page.wait_for_url(lambda url: first not in url)
    ada.await_start()
    ada.page.go_back()
    ada.press("Back to the race")
    ada.await_start()
    assert ada.code != first


def test_a_mine_costs_a_life_and_freezes_all_but_flags_even_through_a_reload(ada):
    rival = ada.race_a_socket()
    (mine, other, *_), (safe, *_) = ada.covered(mined=True), ada.numbers()
    ada.click(mine)
    ada.hears("You hit a mine: 2 lives left. Frozen for")
    ada.sees(re.compile(r"^Frozen for \d+ s\. Flags still work\.$"))
    ada.click(safe)
    ada.hears("Frozen: only flags work")
    ada.click(other, "right")
    ada.shows(other, "flagged")
    assert (ada.state(mine), ada.state(safe), ada.mines_left) == ("exploded mine", "covered", 20)
    rival.play("reveal", rival.covered(mined=True)[0])
    ada.hears("Bo hit a mine: 2 lives left.")
    before = ada.states
    ada.reload()
    ada.await_start()
    assert ada.states == before
    ada.sees("Frozen for")
    ada.has_lives("Your", 2)
    ada.has_lives("Rival's", 2)


def test_the_keys_and_the_limit_on_flags_are_the_solo_ones(ada):
    ada.race()
    mines, safe = set(ada.covered(mined=True)), ada.numbers()[0]
    assert ada.state(ada.selection) in "12345678"
    ada.keyboard.reveal(safe)
    ada.hears("1 cell opened")
    for mine in mines:
        ada.click(mine, "right")
    ada.click(ada.covered(mined=False)[0], "right")
    ada.sees("No flags left")
    assert ada.mines_left == 0
    covered = set(ada.covered(mined=False))
    numbers = [cell for cell, state in ada.states.items() if state in "12345678"]
    number = next(cell for cell in numbers if covered & set(SIZE.neighbours(cell)))
    ada.keyboard.chord(number)
    for cell in covered & set(SIZE.neighbours(number)):
        ada.shows(cell, r"\d|empty")
    ada.click(mine := min(mines), "right")
    ada.click(ada.covered(mined=False)[0], "right")
    ada.click(mine)
    ada.shows(mine, "exploded mine")
    assert ada.page.text_content("#counter") == "0"


def test_a_long_press_that_slides_away_takes_its_flag_back(contestant):
    bo = contestant(PHONE)
    bo.race()
    cell = bo.covered(mined=True)[0]
    bo.finger.down(cell)
    bo.shows(cell, "flagged")
    bo.finger.cancel()
    bo.shows(cell, "covered")
