"""What a first visit downloads before the field can be played.

Run from the repository's root: python -m benchmarks.first_load
"""

import sys
from dataclasses import dataclass

from playwright.sync_api import sync_playwright

from tests.browser.launch import launch_chromium
from tests.serving import serving

BUDGET_BYTES = 60_000
BUDGET_DEPTH = 3
PROXX = "20 KB to first interaction, 100 KB in all (as its authors published; not measured here)"

# Watched from inside the page, so that what loads after the field is drawn is not counted.
NOTE_WHEN_PLAYABLE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector('[role="grid"] [role="gridcell"]')) return;
  window.playableAt = Date.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""


@dataclass
class Download:
    started_ms: float
    depth: int
    wire_bytes: int | None = None


def first_visit(page, url: str) -> list[Download]:
    """The requests begun before the field had cells, as Chromium's network log tells them."""
    downloads: dict[str, Download] = {}
    depths: dict[str, int] = {}

    def started(event):
        address, initiator = event["request"]["url"], event["initiator"]
        if address.startswith("data:"):
            return
        callers = initiator.get("stack", {}).get("callFrames", [])
        parent = initiator.get("url") or (callers[0]["url"] if callers else event["documentURL"])
        depth = depths.setdefault(address, depths.get(parent, 0) + 1)
        downloads[event["requestId"]] = Download(event["wallTime"] * 1000, depth)

    def finished(event):
        if event["requestId"] in downloads:
            downloads[event["requestId"]].wire_bytes = int(event["encodedDataLength"])

    network = page.context.new_cdp_session(page)
    network.on("Network.requestWillBeSent", started)
    network.on("Network.loadingFinished", finished)
    network.send("Network.enable")
    page.add_init_script(NOTE_WHEN_PLAYABLE)
    page.goto(url, wait_until="networkidle")
    page.get_by_role("grid", name="Minefield").get_by_role("gridcell").first.wait_for()
    playable_ms = page.evaluate("window.playableAt")
    return [download for download in downloads.values() if download.started_ms <= playable_ms]


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        downloads = first_visit(launch_chromium(playwright).new_page(), f"{server.url}/")
    if any(download.wire_bytes is None for download in downloads):
        sys.exit("A request failed, so the total would be too low.")
    total = sum(download.wire_bytes for download in downloads)
    depth = max(download.depth for download in downloads)
    print(f"Minewise  {total / 1000:.1f} KB in {len(downloads)} requests, headers included")
    print(f"          deepest chain of requests: {depth}")
    print(f"Budget    {BUDGET_BYTES // 1000} KB, chains of {BUDGET_DEPTH}")
    print(f"PROXX     {PROXX}")
    if total > BUDGET_BYTES or depth > BUDGET_DEPTH:
        sys.exit("Over budget.")


if __name__ == "__main__":
    main()
