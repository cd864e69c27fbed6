"""The guide as a page to read."""

from minewise.coach.lessons import GUIDE
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.learn.drills import reply, solve_drill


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


def test_offline_the_guide_works_and_drills_say_what_they_need(new_player):
    player = new_player(service_workers="allow", real_time=True)
    player.visit("/settings")
    player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=30_000)
    player.page.context.set_offline(True)
    player.visit("/learn#1-1")
    player.press("New drill")
    player.until(lambda: "the coach is not on this device" in reply(player))
    assert "ERR_INTERNET_DISCONNECTED" in player.errors.pop()
    solve_drill(player)


def test_nothing_is_wider_than_a_phone_and_the_contents_lead_to_each_lesson(new_player):
    player = new_player(PHONE)
    player.visit("/learn")
    contents = player.page.get_by_role("navigation", name="Contents")
    assert contents.get_by_role("listitem").count() == len(GUIDE.lessons)
    for title, width in (("The 1-2-1 pattern", 320), ("How to guess", 844)):
        player.page.set_viewport_size({"width": width, "height": 390})
        contents.get_by_role("link", name=title).tap()
        lesson = player.page.get_by_role("region", name=title)
        lesson.get_by_role("grid", name="Minefield").wait_for()
        assert 0 <= lesson.bounding_box()["y"] <= 20
        assert player.page.evaluate("document.documentElement.scrollWidth") == width


def test_axe_finds_nothing_in_any_theme_after_a_wrong_answer_or_a_right_one(new_player):
    player = new_player(PHONE, real_time=True)

    def found_in(theme):
        player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        return violations(player)

    player.visit("/learn#1-2")
    player.mouse.reveal((3, 0))
    assert found_in("light") == []
    # The whole page is slow to check, and these lessons have every colour that it uses.
    others = player.page.locator(".lesson:not(#controls, #races, [id='1-2'])")
    others.evaluate_all("all => all.forEach(each => each.remove())")
    player.page.set_viewport_size(DESKTOP["viewport"])
    assert found_in("contrast") == []
    solve_drill(player)
    assert found_in("dark") == []
