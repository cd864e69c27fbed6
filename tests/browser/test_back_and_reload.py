"""The pages that hold no work of their own. The others have such tests in their folders."""

PAGES = {"/daily": "Daily", "/learn": "Learn", "/stats": "Statistics"}


def test_back_and_reload_return_to_each_page(desktop):
    page = desktop.page
    for path in [*PAGES, "/settings"]:
        page.goto(path)
    for path, title in reversed(PAGES.items()):
        for arrive in (page.go_back, page.reload):
            arrive()
            assert page.url.endswith(path)
            assert page.locator("h1").text_content().startswith(title)
