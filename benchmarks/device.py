"""The device coach in Chromium, beside native Python in the same run.

    python -m benchmarks.device

Both answer the same questions through `minewise.api`: the odds and a hint for each Expert test
position, and reviews of seeded Expert games. Each question is asked three times, by turns on the
two sides, and its quickest time counts. The worker's times are from the page's side, so they
include the messages both ways. A start is a new browser on a profile that has the files stored,
from the opening of the play page to the first hint. The worker's memory is what the page's process
has gained by the end, in private pages, and so needs Linux. Exits 1 if a target is missed.
"""

import json
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from minewise.api import handle
from minewise.device import Parts
from tests.browser.launch import open_profile
from tests.device import questions
from tests.device.questions import ask_device, for_page, open_device_page
from tests.serving import serving
from tests.solver.positions import PLAYED, RECORDS

MOST_RATIO = 3
MOST_START_SECONDS = 4
MOST_WIRE_MB = 7
MOST_MEMORY_MB = 150
STARTS = 5
EXPERT = [each for each, its in zip(PLAYED, RECORDS, strict=True) if its["group"] == "expert"]

STORE = """async () => {
  await (await caches.open(CACHE)).addAll(manifest.files.map((file) => file.url));
  return { release, files: manifest.files };
}"""
FIRST_HINT = """async ({ release, files, question: [name, body] }) => {
  const { DeviceCoach } = await import(`${release}client/device/coach.js`);
  const { storedFiles } = await import(`${release}client/device/files.js`);
  const coach = new DeviceCoach(() => storedFiles(files));
  await coach.ask(name, new TextEncoder().encode(atob(body)));
  return performance.now() / 1000;
}"""


def native_ms(question):
    began = time.perf_counter()
    handle(*question)
    return 1000 * (time.perf_counter() - began)


def median_times(page, asked):
    rounds = [
        (list(map(native_ms, asked)), [reply["ms"] for reply in ask_device(page, asked)])
        for _ in range(3)
    ]
    return [statistics.median(map(min, *side)) for side in zip(*rounds, strict=True)]


def renderers_bytes(page):
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
    return sum(1024 * int(re.search(r"RssAnon:\s*(\d+)", file.read_text())[1]) for file in files)


def report(name, figure, most, unit):
    verdict = "met" if figure <= most else "MISSED"
    print(f"{name:52}{figure:8.2f} {unit:6} at most {most}: {verdict}")
    return figure <= most


def compare_speeds(page):
    games = [questions.played("expert", seed) for seed in range(30)]
    work = {
        "exact odds": list(map(questions.odds, EXPERT)),
        "a hint": list(map(questions.hint, EXPERT)),
        "an Expert review": [questions.question("review", game) for game in games],
    }
    for name, asked in work.items():
        native, device = median_times(page, asked)
        label = f"{name}: {device:.2f} ms, native {native:.2f} ms"
        yield report(label, device / native, MOST_RATIO, "times")


def seconds_to_first_hint(chromium, profile, url, stored):
    with open_profile(chromium, profile, service_workers="block") as browser:
        page = browser.new_page()
        page.goto(url)
        return page.evaluate(FIRST_HINT, stored | {"question": for_page(questions.hint(EXPERT[0]))})


def main():
    Parts().build()
    with (
        serving(MINEWISE_NO_DEVICE_COACH="0") as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        with open_profile(playwright.chromium, profile, service_workers="block") as browser:
            page = browser.new_page()
            open_device_page(page, server.url)
            stored = page.evaluate(STORE)
            before = renderers_bytes(page)
            met = list(compare_speeds(page))
            gained = renderers_bytes(page) - before
            heap = page.evaluate("coach.heapBytes")
        arguments = (playwright.chromium, profile, server.url, stored)
        starts = [seconds_to_first_hint(*arguments) for _ in range(STARTS)]
    wire = {file["name"]: file["wireBytes"] for file in stored["files"]}
    met += [
        report("the first hint, median", statistics.median(starts), MOST_START_SECONDS, "s"),
        report(
            f"memory, of which Python's heap is {heap / 1e6:.0f} MB",
            gained / 1e6,
            MOST_MEMORY_MB,
            "MB",
        ),
        report("over the wire", sum(wire.values()) / 1e6, MOST_WIRE_MB, "MB"),
    ]
    print(json.dumps(wire))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
