"""The system's WebKitGTK, by Selenium. It has no headless mode, so it gets a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.command import Command

from tests.browser.engines.tab import PATIENCE_SECONDS, Tab


@contextmanager
def webkit(folder, proxy_port):
    program = shutil.which("WebKitWebDriver")
    assert program, "This test needs WebKitWebDriver. scripts/test installs it."
    options = WebKitGTKOptions()
    options.timeouts = {"script": PATIENCE_SECONDS * 1000}
    proxy = f"127.0.0.1:{proxy_port}"
    options.set_capability(
        "proxy",
        {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": ["localhost"]},
    )
    with _display() as display:
        variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            # The coach answers once, which does not repay the optimising compiler.
            "JSC_useOMGJIT": "0",
            # Without a graphics card, compositing costs more than all the rest.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with WebKitGTK(options, WebKitGTKService(program, env=variables)) as driver:
            yield Tab(
                go=driver.get,
                run=driver.execute_script,
                perform=lambda actions: driver.execute(Command.W3C_ACTIONS, {"actions": actions}),
                resize=driver.set_window_rect,
            )


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
