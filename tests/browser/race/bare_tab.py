"""A tab that can be frozen. Playwright keeps its own pages in sight, and those never freeze."""

import json
from contextlib import contextmanager
from itertools import count

from tests.browser import probes
from tests.browser.devices import DESKTOP
from tests.race_server.hosts import until

NOTE_LIFECYCLE = """() => {
  window.lifecycle = [];
  document.onfreeze = document.onresume = ({ type }) => lifecycle.push(type);
}"""


class BareTab:
    def __init__(self, browser):
        self._devtools = browser.new_browser_cdp_session()
        self._numbers, self._answers, self.errors = count(1), {}, []

    def __enter__(self):
        send = self._devtools.send
        self._context = send("Target.createBrowserContext")
        tab = send("Target.createTarget", {"url": "about:blank"} | self._context)
        self._session = send("Target.attachToTarget", tab)
        self._devtools.on("Target.receivedMessageFromTarget", self._hear)
        screen = DESKTOP["viewport"] | {"deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Runtime.enable")
        return self

    def __exit__(self, *_):
        self._devtools.send("Target.disposeBrowserContext", self._context)
        self._devtools.detach()

    def send(self, method, **parameters):
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": parameters})
        self._devtools.send("Target.sendMessageToTarget", self._session | {"message": message})
        # Playwright delivers events only during a call.
        until(lambda: number in self._answers or not self._devtools.send("Browser.getVersion"))
        answer = self._answers.pop(number)
        assert "error" not in answer, answer
        return answer["result"]

    def _hear(self, event):
        message = json.loads(event["message"])
        if "id" in message:
            self._answers[message["id"]] = message
        elif message["method"] == "Runtime.exceptionThrown":
            self.errors.append(message["params"])

    def evaluate(self, script, argument=None):
        call = f"({script})({json.dumps(argument)})"
        answer = self.send("Runtime.evaluate", expression=call, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def finds(self, selector):
        until(lambda: self.evaluate(probes.TEXTS, selector))

    def click(self, selector, button="left"):
        x, y = until(lambda: self.evaluate(probes.MIDDLE_IF_SEEN, selector))
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=1)

    @contextmanager
    def frozen(self):
        self.evaluate(NOTE_LIFECYCLE)
        self.send("Emulation.setFocusEmulationEnabled", enabled=False)
        self.send("Page.setWebLifecycleState", state="frozen")
        until(lambda: self.evaluate("() => lifecycle") == ["freeze"])
        yield
        self.send("Page.setWebLifecycleState", state="active")
        # Woken, it would stay hidden.
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        until(lambda: self.evaluate("() => !document.hidden && lifecycle") == ["freeze", "resume"])
