"""Finds and starts the system's Chromium. `python -m tests.chromium` prints where it is."""

import os
import shutil

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def chromium_path():
    for name in (os.environ.get("CHROMIUM", ""), *NAMES):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("No Chromium was found. Install it, or set CHROMIUM to its path.")


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=chromium_path(), args=["--disable-gpu", "--disable-quic", *flags]
    )


if __name__ == "__main__":
    print(chromium_path())
