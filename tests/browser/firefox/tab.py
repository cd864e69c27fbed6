"""A tab of Firefox, driven by WebDriver BiDi. Playwright drives only its own patched build."""

import base64
import json
import time
from itertools import count

LEFT, MIDDLE, RIGHT = range(3)
PATIENCE_SECONDS = 60


class DriverError(Exception):
    pass


class Tab:
    def __init__(self, socket, origin):
        self._socket, self._origin, self._numbers = socket, origin, count()
        self.errors = []
        self.version = self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise DriverError(f"{method}: {message['message']}")
        return message["result"]

    def _tell(self, method, **params):
        return self._call(method, context=self._context, **params)

    def resize(self, width, height):
        self._tell("browsingContext.setViewport", viewport={"width": width, "height": height})

    def visit(self, path):
        self._tell("browsingContext.navigate", url=self._origin + path, wait="complete")

    def reload(self):
        self._tell("browsingContext.reload", wait="complete")

    def screenshot(self):
        self.evaluate("""Promise.allSettled(document.getAnimations()
          .filter(each => each.effect.getTiming().iterations < Infinity)
          .map(each => each.finished)).then(() => null)""")
        return base64.b64decode(self._tell("browsingContext.captureScreenshot")["data"])

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        if answer["type"] == "exception":
            raise DriverError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def until(self, condition, wanted):
        """A condition may fail outright while one page gives way to the next."""
        deadline, cause = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            try:
                if met := condition():
                    return met
            except DriverError as error:
                cause = error
            time.sleep(0.05)
        raise AssertionError(f"Firefox never showed {wanted}. Errors: {self.errors}") from cause

    def find(self, selector, text=""):
        """Wait for a visible element, scroll to it, and give its middle."""
        script = f"""[...document.querySelectorAll({json.dumps(selector)})]
          .filter(each => each.checkVisibility() && each.textContent.includes({json.dumps(text)}))
          .slice(0, 1).map(each => {{
            each.scrollIntoView({{ block: "nearest", inline: "nearest", behavior: "instant" }});
            const {{ x, y, width, height }} = each.getBoundingClientRect();
            return {{ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }};
          }})[0]"""
        return self.until(lambda: self.evaluate(script), f"{selector} {text}")

    def click(self, selector, text="", buttons=(LEFT,)):
        """Press all the buttons in turn, then release them."""
        actions = [{"type": "pointerMove", **self.find(selector, text)}]
        for kind in ("pointerDown", "pointerUp"):
            actions += [{"type": kind, "button": button} for button in buttons]
        self._perform("pointer", actions)

    def press(self, name):
        self.click("button, a.button", name)

    def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def _perform(self, kind, actions):
        self._tell("input.performActions", actions=[{"type": kind, "id": kind, "actions": actions}])
