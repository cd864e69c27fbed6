"""Chromium with nothing running but the pages under test."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.chromium import launch_chromium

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


@contextmanager
def lean_chromium():
    flag = f"--disable-features={','.join(UNWANTED_FEATURES)}"
    with sync_playwright() as playwright, launch_chromium(playwright, flag) as browser:
        yield browser
