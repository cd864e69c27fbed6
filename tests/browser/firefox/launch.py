"""Starts the system's Firefox, headless, with a fresh profile that can reach only localhost."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.race_server.hosts import until

NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
TURNED_OFF = (
    "app.normandy.enabled",
    "app.update.auto",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.blockedURIs.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.search.update",
    "browser.topsites.contile.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.prefetch-next",
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "toolkit.telemetry.enabled",
)
PREFERENCES = dict.fromkeys(TURNED_OFF, False) | {
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    # Headless Firefox finds no mouse. This is a fine pointer that can hover.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
}


def firefox_path():
    for name in (os.environ.get("FIREFOX", ""), *NAMES):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("No Firefox was found. Install it, or set FIREFOX to its path.")


@contextmanager
def quiet_firefox():
    """Gives the address of its WebDriver BiDi socket."""
    with tempfile.TemporaryDirectory() as folder, socket.socket() as dead_proxy:
        # Bound but not listening, so whatever Firefox still sends out is refused here.
        dead_proxy.bind(("127.0.0.1", 0))
        ports = ("network.proxy.http_port", "network.proxy.ssl_port")
        preferences = PREFERENCES | dict.fromkeys(ports, dead_proxy.getsockname()[1])
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
        Path(folder, "user.js").write_text("".join(lines), encoding="utf-8")
        flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        # A release build ignores `services.settings.server` without this.
        variables = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([firefox_path(), *flags], env=variables, **silent) as process:
            try:
                yield until(lambda: _address(Path(folder)), seconds=120)
            finally:
                process.terminate()


def _address(profile):
    with suppress(FileNotFoundError, ValueError):
        server = json.loads((profile / "WebDriverBiDiServer.json").read_text(encoding="utf-8"))
        return f"ws://{server['ws_host']}:{server['ws_port']}/session"
    return None
