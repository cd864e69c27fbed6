"""Lends each test a tab that is as good as new.

A new browser context starts a process, then fetches and compiles every module, which costs more
than most tests do. So a tab is wiped and lent again, unless its test called something that is
not known to be harmless or easy to undo.
"""

import inspect
from contextlib import suppress
from functools import partial

from playwright.sync_api import Error

from tests.browser.devices import DESKTOP
from tests.browser.hands import devtools_of
from tests.browser.player import PATIENCE_SECONDS

MOST_IDLE = 8
# Playwright repeats all earlier calls to a context's clock in each page that it loads.
MOST_CLOCK_CALLS = 500

# How the names of methods begin that leave nothing which `wipe` or `lend` does not put right.
HARMLESS_ON_PAGE = (
    *("evaluate", "expect_", "get_", "go", "inner_", "is_", "locator", "reload", "screenshot"),
    *("set_viewport_size", "text_content", "title", "unroute", "wait_for_"),
)
HARMLESS_ON_CONTEXT = ("cookies", "expect_", "new_page")
HARMLESS_ON_STILL_CLOCK = ("fast_forward", "install", "pause_at", "run_for", "set_system_time")

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`${event.violatedDirective} blocked ${event.blockedURI}`))"""


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._idle = []

    def lend(self, *, real_time, viewport=DESKTOP["viewport"], **options):
        """A tab in a context of its own, with these options of `Browser.new_context`."""
        for tab in self._idle:
            if (tab.real_time, tab.options) == (real_time, options):
                self._idle.remove(tab)
                if tab.page.viewport_size != viewport:
                    tab.page.set_viewport_size(viewport)
                    tab.shrink_window()
                return tab
        return Tab(self._browser.new_context(viewport=viewport, **options), real_time, options)

    def take_back(self, tab):
        # Wiping fails where the test has stopped its server.
        with suppress(Error):
            if tab.reusable:
                tab.wipe()
                self._idle.insert(0, tab)
                if len(self._idle) <= MOST_IDLE:
                    return
                tab = self._idle.pop()
        tab.page.context.close()


class Tab:
    def __init__(self, context, real_time, options):
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.add_init_script(REPORT_VIOLATIONS)
        self.page = page = context.new_page()
        self.real_time, self.options = real_time, options
        self._origin = options["base_url"]
        self._devtools = devtools_of(page)
        self._altered = options["service_workers"] != "block" or "storage_state" in options
        self._clock_calls = 0
        self._undo = []

        self.shrink_window()
        self._watch_navigation(page)
        context.on("page", self._watch_navigation)
        self._undo_with(page, "on", page.remove_listener)
        self._undo_with(page.mouse, "down", page.mouse.up)
        self._undo_with(page.keyboard, "down", page.keyboard.up)
        self._undo_scripts(page)
        self._undo_scripts(context)
        _before(page, "route", self._undo_route)
        self._watch(page, (*HARMLESS_ON_PAGE, "add_init_script", "on", "route"))
        self._watch(context, (*HARMLESS_ON_CONTEXT, "add_init_script"))
        self._watch(page.clock, () if real_time else HARMLESS_ON_STILL_CLOCK)
        _before(page.clock, "run_for", self._count_clock_call)
        if not self._altered:
            _before(context, "set_offline", self._disable_cache)

    @property
    def reusable(self):
        return not self._altered and self._clock_calls < MOST_CLOCK_CALLS

    def shrink_window(self):
        """The page keeps its size and its screenshots, but no time goes on pixels nobody sees."""
        window = self._devtools.send("Browser.getWindowForTarget")["windowId"]
        bounds = {"width": 1, "height": 1}
        self._devtools.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})
        if self.options.get("has_touch"):  # A finger scrolls only what is laid out for drawing.
            self._devtools.send("Emulation.setVisibleSize", self.page.viewport_size)

    def wipe(self):
        page = self.page
        for other in page.context.pages:
            if other is not page:
                other.close()
        for undo in self._undo:
            undo()
        self._undo.clear()
        # The game writes as it is left, so storage is cleared from an address that runs nothing.
        page.goto("/healthz")
        emptying = "sessionStorage.clear(); localStorage.clear(); name = ''"
        self._devtools.send("Runtime.evaluate", {"expression": emptying})
        everything = {"origin": self._origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        with suppress(Error):  # No finger was left on the screen.
            self._devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []}
            )
        page.mouse.move(-1, -1)

    def _watch(self, target, harmless):
        for name, _ in inspect.getmembers(type(target), inspect.isfunction):
            if not name.startswith(("_", *harmless)):
                _before(target, name, self._note_alteration)

    def _watch_navigation(self, page):
        def check(frame):
            self._altered |= not frame.url.startswith((f"{self._origin}/", "about:blank"))

        page.on("framenavigated", check)

    def _undo_with(self, target, name, opposite):
        _before(target, name, lambda *a, **k: self._undo.append(partial(opposite, *a, **k)))

    def _undo_scripts(self, target):
        add = target.add_init_script
        target.add_init_script = lambda *a, **k: self._undo.append(add(*a, **k).close)

    def _undo_route(self, url, *_, **__):
        """What a route gives in place of a file might stay in the cache."""
        self._altered |= not str(url).startswith(("**/api/", "**/healthz"))
        self._undo.append(partial(self.page.unroute_all, behavior="ignoreErrors"))

    def _note_alteration(self, *_, **__):
        self._altered = True

    def _count_clock_call(self, *_):
        self._clock_calls += 1

    def _disable_cache(self, *_, **__):
        """Any route does that. What earlier tests fetched must not be at hand offline."""
        self.page.context.route("never", lambda route: route.abort())


def _before(target, name, notice):
    """Have each call of this object's method go to `notice` first."""
    method = getattr(target, name)

    def noticed(*arguments, **keywords):
        notice(*arguments, **keywords)
        return method(*arguments, **keywords)

    setattr(target, name, noticed)
