"""An open hint among the page's other comings and goings."""

from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.coach.coached import card, named


def test_a_hint_is_still_there_after_its_lesson_and_back(phone):
    winter.start(phone)
    coached.hint_to_the_end(phone)
    words, marked = card(phone).text_content(), named(phone)
    card(phone).get_by_role("link", name="Lesson").click()
    phone.page.wait_for_url("**/learn*")
    phone.page.go_back()
    phone.button("Resume").wait_for()
    assert card(phone).count() == 0
    phone.press("Resume")
    card(phone).wait_for()
    assert (card(phone).text_content(), named(phone)) == (words, marked)

    phone.press("Close")
    phone.reload()
    phone.press("Resume")
    coached.hint(phone)
    assert "Hint 1 of 3" in card(phone).text_content()


def test_the_pointers_selection_draws_no_frame_among_a_hints_outlines(phone):
    def outline():
        return phone.cell(winter.FIRST).evaluate("cell => getComputedStyle(cell).outlineStyle")

    winter.start(phone, phone.finger)
    coached.hint(phone)
    assert outline() == "none"
    phone.keyboard.press("ArrowRight", "ArrowLeft")
    assert outline() == "dotted"
    phone.press("Close")
    assert outline() == "solid"
