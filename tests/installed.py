"""Finds the system's programs that the tests drive. It needs only Python's own library, so that
scripts/test can ask while packages are being installed: `python -m tests.installed firefox`.
"""

import os
import shutil
import sys
from pathlib import Path

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def chromium_path():
    advice = "No Chromium was found. Install it, or set CHROMIUM to its path."
    return _first_of(os.environ.get("CHROMIUM", ""), *CHROMIUMS, advice=advice)


def firefox_path():
    advice = "No Firefox was found. Install it, or set FIREFOX to its path."
    return _first_of(os.environ.get("FIREFOX", ""), *FIREFOXES, advice=advice)


def postgres_path(name="initdb"):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    advice = f"These tests need PostgreSQL's {name}. scripts/test installs it."
    return _first_of(*map(str, debian), name, advice=advice)


def _first_of(*names, advice):
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(advice)


if __name__ == "__main__":
    finders = {"chromium": chromium_path, "firefox": firefox_path, "postgres": postgres_path}
    print(finders[sys.argv[1]]())
