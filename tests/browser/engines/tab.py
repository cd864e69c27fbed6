"""A page in a browser that Playwright cannot drive, since it needs builds of its own."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from tests.browser import probes

LEFT, RIGHT = 0, 2
PATIENCE_SECONDS = 180

_FIND = """(selector, text) => [...document.querySelectorAll(selector)]
  .find((each) => each.checkVisibility() && each.textContent.includes(text))"""
_MIDDLE_IF_STILL = f"""(selector, text) => {{
  const element = ({_FIND})(selector, text);
  if (!element) return null;
  element.scrollIntoView({{ block: "nearest", inline: "nearest", behavior: "instant" }});
  const moving = document.getAnimations()
    .some((each) => each.playState === "running" && each.effect.target.contains(element));
  if (moving || !({probes.CAN_SEE})(element)) return null;
  const {{ x, y, width, height }} = element.getBoundingClientRect();
  return {{ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }};
}}"""
_NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""


@dataclass
class Tab:
    """The fields are WebDriver's commands, as one library or the other sends them."""

    go: Callable
    run: Callable
    perform: Callable
    resize: Callable

    def call(self, function, *values):
        return self.run(f"return ({function})(...arguments)", *values)

    def visit(self, url):
        assert self.errors == []
        self.go(url)
        self.call(_NOTE_ERRORS)

    @property
    def errors(self):
        """Those since the page loaded."""
        return self.run("return window.errors ?? []")

    def until(self, condition, wanted):
        """The longer it takes, the less often the page is asked."""
        start = time.monotonic()
        while not (met := condition()):
            if (waited := time.monotonic() - start) > PATIENCE_SECONDS:
                shown = self.run("return document.body.innerText")
                raise AssertionError(f"Never saw {wanted}. Errors: {self.errors}. Page: {shown}")
            time.sleep(min(0.05 + waited / 5, 1))
        return met

    def sees(self, selector, text=""):
        is_there = f"(...values) => Boolean(({_FIND})(...values))"
        self.until(lambda: self.call(is_there, selector, text), f"{selector} {text}")

    def click(self, selector, text="", button=LEFT):
        point = self.until(
            lambda: self.call(_MIDDLE_IF_STILL, selector, text), f"{selector} {text} uncovered"
        )
        actions = [{"type": "pointerMove", "duration": 0, **point}]
        actions += [{"type": kind, "button": button} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.perform([mouse | {"actions": actions}])

    def press(self, name):
        self.click("button, a.button", name)

    def type(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keyboard", "actions": strokes}])
