"""The system's Firefox, headless, by Marionette: Selenium needs a driver that Debian lacks."""

import json
import os
import subprocess
from contextlib import closing, contextmanager, suppress

from marionette_driver.marionette import Marionette

from tests.browser.engines.tab import PATIENCE_SECONDS, Tab
from tests.installed import firefox_path
from tests.race_server.hosts import until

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
    "marionette.port": 0,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    # Fewer processes, and nothing in them but the page.
    "browser.startup.page": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    # Keeping the coach asks for this, and the question would cover the page.
    "permissions.default.persistent-storage": 1,
    # Headless Firefox finds no mouse. This is a fine pointer that can hover.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
}


@contextmanager
def firefox(folder, proxy_port):
    ports = ("network.proxy.http_port", "network.proxy.ssl_port")
    preferences = PREFERENCES | dict.fromkeys(ports, proxy_port)
    lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [firefox_path(), "--headless", "--no-remote", "--marionette", "--profile", folder]
    variables = os.environ | {
        "HOME": str(folder),
        "MOZ_CRASHREPORTER_DISABLE": "1",
        # A release build ignores `services.settings.server` without this.
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
    }
    with subprocess.Popen(command, env=variables) as process:
        try:
            port = until(lambda: _port(folder), PATIENCE_SECONDS)
            driver = Marionette("127.0.0.1", port, socket_timeout=PATIENCE_SECONDS)
            driver.start_session({"timeouts": {"script": PATIENCE_SECONDS * 1000}})
            with closing(driver.client):
                yield Tab(
                    go=driver.navigate,
                    run=lambda script, *values: driver.execute_script(script, values, sandbox=None),
                    perform=driver.actions.perform,
                    resize=driver.set_window_rect,
                )
        finally:
            process.terminate()


def _port(profile):
    with suppress(FileNotFoundError, ValueError):
        return int((profile / "MarionetteActivePort").read_text(encoding="utf-8"))
    return None
