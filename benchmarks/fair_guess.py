"""A forced guess in a fair Expert game, in the device's worker, beside native Python.

    python -m benchmarks.fair_guess

Seeded games are played with safe moves, and a random guess wherever none is left. Each guess is
asked once, after one question that loads the module, as a page's first look ahead does. The answer
has the ruling, a new layout if the cell held a mine, and the safe moves ahead. The worker's times
are from the page's side, so they include the messages both ways. Its CPU time is that of its
thread, and so needs Linux. Exits 1 if the target is missed.
"""

import statistics
import sys
import time
from pathlib import Path

from minewise.api import handle
from minewise.device import Parts
from tests.api.fair_games import played
from tests.browser.launch import headless_shell
from tests.device.questions import ask_device, open_device_page, question
from tests.serving import serving

MOST_MS = 50
GAMES = 100


def cpu_clock(page):
    """A function that gives the milliseconds for which the worker's thread has run."""
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    folders = [Path(f"/proc/{each['id']}/task") for each in processes if each["type"] == "renderer"]
    threads = [thread for folder in folders for thread in folder.iterdir()]
    ours = [each for each in threads if (each / "comm").read_text().startswith("DedicatedWorker")]
    return lambda: sum(int((each / "schedstat").read_text().split()[0]) for each in ours) / 1e6


def measure(page, asked):
    """For each question: the worker's time, its CPU time, and native Python's CPU time."""
    ask_device(page, asked[:1])
    cpu_ms = cpu_clock(page)
    for each in asked:
        before = cpu_ms()
        [reply] = ask_device(page, [each])
        worker, began = cpu_ms() - before, time.process_time()
        native = handle(*each)
        yield reply["ms"], worker, 1000 * (time.process_time() - began)
        assert reply["text"].encode() == native


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def main():
    guesses = [each for seed in range(GAMES) for each in played("expert", seed).asked]
    Parts().build()
    with serving(MINEWISE_NO_DEVICE_COACH="0") as server, headless_shell() as browser:
        page = browser.new_page(service_workers="block")
        open_device_page(page, server.url)
        times = list(measure(page, [question("fair", asked) for asked, _ in guesses]))
        wire = page.evaluate("manifest.files.reduce((sum, file) => sum + file.wireBytes, 0)")
    moved = [row for row, (_, told) in zip(times, guesses, strict=True) if told["mines"]]
    for name, rows in (("forced guesses", times), ("that moved the mines", moved)):
        print(f"{len(rows)} {name}")
        for place, side in enumerate(("worker", "worker, CPU", "native, CPU")):
            ms = [row[place] for row in rows]
            print(f"  {side:12} median {statistics.median(ms):5.1f} ms, p95 {p95(ms):5.1f} ms")
    worst = p95([row[0] for row in times])
    print(f"p95 in the worker, at most {MOST_MS} ms: {'met' if worst <= MOST_MS else 'MISSED'}")
    print(f"The coach's download is {wire / 1e6:.2f} MB.")
    return int(worst > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
