from tests.browser.progress import stored


def test_a_race_has_no_pause_and_no_hint_and_is_no_solo_result(ada):
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.visit("/race", opponent="medium")
    ada.sees("Computer (Medium)")
    ada.await_start()
    assert (ada.button("Pause").count(), ada.button("Hint").count()) == (0, 0)

    cell = ada.numbers()[0]
    ada.keyboard.press("p", "h")
    ada.click(cell)
    ada.shows(cell, r"\d")
    assert not any("/api/hint" in url for url in asked)

    ada.resign()
    ada.reads_heading("You lost")
    ada.until(lambda: stored.store(ada, "saves"))
    ada.visit("/stats")
    kept = stored.export(ada)
    assert (len(kept["races"]), kept["results"]) == (1, [])
