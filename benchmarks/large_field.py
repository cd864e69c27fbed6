"""A field of 100x100 beside Expert: the time until it is playable, a move, and zooming.

    python -m benchmarks.large_field

Moves are measured as in `move_cost`, and so is each step of a pinch, from the smallest cells to
the largest and back, on an opened field. Exits 1 if a target is missed.
"""

import json
import statistics
import sys
from functools import partial
from itertools import compress, pairwise

from benchmarks import move_cost
from benchmarks.move_cost import EXPERT, FIRST, WINDOW, compare, judge, p95, step
from minewise.rules import Size
from tests.browser.launch import lean_chromium
from tests.browser.player import Player, middle
from tests.serving import serving

LARGE = Size.parse("100x100/1500")
MOST_RATIO = 2
LOADS = 7
FRAME_MS = 1000 / 60
SCREENS = {
    "desktop": {"viewport": WINDOW},
    "phone": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3},
}
SPREADS_PX = [*range(100, 30, -4), *range(32, 320, 6), *range(320, 100, -6)]

SHEET_WIDTH = "document.querySelector('.sheet').offsetWidth"
NOTE_WHEN_PLAYABLE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("[role=gridcell]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.playableAt = performance.now() }));
}).observe(document, { childList: true, subtree: true });
"""


def playable_ms(browser, url):
    """From the request for each field to its first frame. The files are cached."""
    times = {LARGE: [], EXPERT: []}
    with browser.new_page(viewport=WINDOW, service_workers="block") as page:
        page.add_init_script(NOTE_WHEN_PLAYABLE)
        for size in [LARGE, EXPERT] * (LOADS + 1):
            page.goto(f"{url}/?field={size}", wait_until="networkidle")
            times[size].append(page.wait_for_function("window.playableAt").json_value())
            page.goto(f"{url}/settings")
            page.evaluate("localStorage.clear(), indexedDB.deleteDatabase('minewise'), null")
    return [statistics.median(each[1:]) for each in times.values()]


def pinch_costs(browser, address, screen):
    """The milliseconds of each step, and last of lifting the fingers."""
    with browser.new_page(has_touch=True, **screen) as page:
        page.goto(address, wait_until="networkidle")
        player = Player(page, real_time=True)
        player.cell((0, 0)).wait_for()
        player.keyboard.reveal(FIRST)
        x, y = middle(page.locator(".frame"))
        devtools = page.context.new_cdp_session(page)

        def touch(kind, spread):
            points = [{"x": x + side * spread / 2, "y": y} for side in (-1, 1) if spread]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", SPREADS_PX[0] + 40)
        touch("touchMove", SPREADS_PX[0])
        page.evaluate(move_cost.WATCH)
        browser.start_tracing(page=page, categories=move_cost.CATEGORIES)
        widths = [page.evaluate(SHEET_WIDTH)]
        for spread in SPREADS_PX[1:]:
            with step(page):
                touch("touchMove", spread)
                page.evaluate("settle()")
            widths.append(page.evaluate(SHEET_WIDTH))
        with step(page):
            touch("touchEnd", 0)
            page.evaluate("settle()")
        costs = move_cost.costs_in(json.loads(browser.stop_tracing())["traceEvents"])
    # A step at either limit changes nothing, and would flatter the figures.
    counted = [before != after for before, after in pairwise(widths)]
    if not any(counted):
        sys.exit("The page did not zoom, so the figures would mean nothing.")
    return [in_all for _, in_all in compress(costs, [*counted, True])]


def main():
    games = {size: move_cost.largest_opening(size) for size in (LARGE, EXPERT)}
    for size, (_, moves) in games.items():
        print(f"{size}: an opening of {len(moves[0].changes)} cells, {len(moves) - 1} later moves")
    with serving() as server, lean_chromium() as browser:
        large, expert = (
            move_cost.figures(
                partial(move_cost.on_minewise, browser, server.url, size, seed), moves, 1
            )
            for size, (seed, moves) in games.items()
        )
        large["playable"], expert["playable"] = playable_ms(browser, server.url)
        compare("", (str(LARGE)[:7], "Expert"), large, expert)
        verdicts = [
            judge(f"{name} within twice Expert's", large[name] <= MOST_RATIO * expert[name])
            for name in ("playable", "median, in all", "p95, in all", "opening, in all")
        ]
        address = f"{server.url}/?field={LARGE}&seed={games[LARGE][0]}"
        for name, screen in SCREENS.items():
            *steps, lift = pinch_costs(browser, address, screen)
            print(
                f"\nA pinch on a {name}: median {statistics.median(steps):.1f} ms a step, "
                f"p95 {p95(steps):.1f} ms, and {lift:.1f} ms when the fingers lift"
            )
            verdicts.append(
                judge(f"p95 within a frame of {FRAME_MS:.1f} ms", p95(steps) <= FRAME_MS)
            )
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
