"""The guide remembers what was solved and where its reader was."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.learn.drills import new_drill, reply, solve_drill


def test_a_solved_lesson_stays_ticked_and_leads_to_the_next_unsolved_one(phone):
    page = phone.page
    for lesson in ("1-2", "1-1"):
        phone.visit(f"/learn#{lesson}")
        page.locator(f'[id="{lesson}"] [role=grid]').wait_for()
        solve_drill(phone)
    new_drill(phone)
    solve_drill(phone)
    assert phone.can_see(page.get_by_role("link", name="Next lesson: The 1-2-1 pattern"))
    phone.visit("/learn")
    ticked = page.get_by_role("navigation", name="Contents").get_by_role("link", name="solved")
    expect(ticked).to_have_text(["The 1-1 pattern✓", "The 1-2 pattern✓"])
    expect(page.get_by_role("region", name="The 1-1 pattern")).to_contain_text("with 1 drill")
    page.get_by_role("link", name="Continue: The 1-2-1 pattern").tap()
    page.locator('[id="1-2-1"] [role=grid]').wait_for()


def test_the_first_game_goes_on_from_its_step_after_a_reload(phone):
    phone.visit("/learn#start")
    phone.finger.reveal((3, 2))
    phone.reload()
    expect(phone.page.locator("#stage")).to_have_text("Step 2 of 6")
    expect(phone.page.locator("#task")).to_contain_text("diagonals too")


@pytest.mark.parametrize(
    ("device", "hand", "words"),
    [
        (PHONE, "finger", "Hold a cell to flag it."),
        (DESKTOP, "mouse", "Right-click a cell to flag it."),
        (DESKTOP, "keyboard", "F flags the selected cell."),
    ],
    ids=["touch", "mouse", "keys"],
)
def test_the_first_game_names_the_controls_in_use(new_player, device, hand, words):
    player = new_player(device)
    player.visit("/learn#start")
    player.cell((0, 0)).focus()
    getattr(player, hand).reveal((3, 2))
    assert reply(player) == f"Right. {words}"
