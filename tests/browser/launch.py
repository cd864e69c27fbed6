"""Chromium with nothing running but the pages under test."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.installed import chromium_path

UNWANTED_FEATURES = (
    # These start processes for each new window, which doubles the cost of a test.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # This list replaces Playwright's own, so it repeats those that reach out or delay input.
    "AutofillServerCommunication",
    "DialMediaRouteProvider",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
)


# Under any name but localhost, plain HTTP is an insecure context, as for a phone on the Wi-Fi.
PLAIN_HOST = "minewise.test"
FLAGS = (
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    "--no-proxy-server",
)


# Fewer processes, and no new frame for each page. Not for measuring.
SHELL_FLAGS = (
    f"--disable-features={','.join(UNWANTED_FEATURES)},RenderDocument",
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
    "--disable-gpu",
    "--disable-quic",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    # A test's coach ends before optimising its WebAssembly has paid off.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
)


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=chromium_path(), args=["--disable-gpu", "--disable-quic", *flags]
    )


@contextmanager
def headless_shell():
    """Chromium's engine without the browser around it, at half the cost for each test.

    Where there is none, or CHROMIUM names a browser, that is the whole browser.
    """
    shell = not os.environ.get("CHROMIUM") and shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        if shell:
            started = playwright.chromium.launch(executable_path=shell, args=[*FLAGS, *SHELL_FLAGS])
        else:
            started = launch_chromium(playwright, *FLAGS)
        with started:
            yield started


@contextmanager
def lean_chromium():
    with sync_playwright() as playwright, launch_chromium(playwright, *FLAGS) as browser:
        yield browser


def open_profile(chromium, folder, **options):
    """A browser of its own whose storage is on the disk, as a player's is."""
    return chromium.launch_persistent_context(
        folder, executable_path=chromium_path(), args=["--disable-gpu", *FLAGS], **options
    )
