"""The guide as a page to read."""

import pytest

from minewise.coach.lessons import GUIDE
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.learn.drills import reply, solve_drill
from tests.serving import serving


def test_every_lesson_and_diagram_reads_with_no_script(new_player):
    page = new_player(PHONE, real_time=True, java_script_enabled=False).page
    page.goto("/learn")
    text = page.locator("main").inner_text()
    pictures = page.locator("figure").get_by_role("img")
    diagrams = [diagram for lesson in GUIDE.lessons for diagram in lesson.diagrams]
    assert [lesson.id for lesson in GUIDE.lessons if lesson.lead not in text] == []
    assert [diagram.label for diagram in diagrams if diagram.caption not in text] == []
    assert pictures.count() == len(diagrams)
    assert pictures.last.get_attribute("aria-label") == diagrams[-1].words
    assert pictures.last.bounding_box()["width"] >= 30 * len(diagrams[-1].rows[0])
    assert "need JavaScript" in text
    assert page.locator("main").get_by_role("button").count() == 0


def test_with_the_server_gone_the_guide_works_and_drills_say_what_they_need(new_player):
    with serving() as server:
        player = new_player(base_url=server.url, service_workers="allow", real_time=True)
        player.visit("/learn")
        player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=30_000)
    player.page.goto("about:blank")
    player.visit("/learn#1-1")
    player.press("New drill")
    player.until(lambda: "needs the Minewise server" in reply(player))
    assert "ERR_CONNECTION_REFUSED" in player.errors.pop()
    solve_drill(player)


@pytest.mark.parametrize("width", [320, 844], ids=["narrow", "on its side"])
def test_nothing_is_wider_than_a_phone_and_the_contents_lead_to_each_lesson(new_player, width):
    player = new_player(PHONE | {"viewport": {"width": width, "height": 390}})
    player.visit("/learn")
    contents = player.page.get_by_role("navigation", name="Contents")
    assert contents.get_by_role("listitem").count() == len(GUIDE.lessons)
    for title in ("The 1-2-2-1 pattern", "How to guess"):
        contents.get_by_role("link", name=title).tap()
        lesson = player.page.get_by_role("region", name=title)
        lesson.get_by_role("grid", name="Minefield").wait_for()
        assert 0 <= lesson.bounding_box()["y"] <= 20
        assert player.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(
    ("device", "theme"),
    [(PHONE, "light"), (DESKTOP, "dark"), (DESKTOP, "contrast")],
    ids=["light", "dark", "high contrast"],
)
def test_axe_finds_nothing_after_a_wrong_answer_or_a_right_one(new_player, device, theme):
    player = new_player(device, real_time=True)
    player.visit("/learn#1-2")
    player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
    if theme == "dark":
        solve_drill(player)
    else:
        player.mouse.reveal((3, 0))
    assert violations(player) == []
