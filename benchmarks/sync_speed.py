"""A first sync of 50,000 results, up and down, and a later sync of one, on both databases.

    python -m benchmarks.sync_speed [sqlite] [postgresql]

Each device is a Chromium profile on the disk, and each result has a replay. CPU time is that of the
browser, the server and the database together. Exits 1 if a target is missed.
"""

import json
import os
import statistics
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.history_scale import GAMES, open_device, years_of_games
from tests.browser.player import Player
from tests.browser.progress import stored
from tests.postgres import Postgres
from tests.profiles.members import new_member, profile_host

FEW_GAMES = 500
LATER_SYNCS = 21
MOST_SECONDS = 30
MOST_RATIO = 2

IMPORT = """async (text) => {
  await (await import(MODULES + "features/data/backup.js")).importBackup(new Blob([text]));
}"""
SYNC = """async () => {
  const { syncNow } = await import(MODULES + "features/sync/sync.js");
  const start = performance.now();
  const { problem } = await syncNow({ thorough: false });
  if (problem) throw new Error(problem);
  return performance.now() - start;
}"""
ADD_ONE = """async (result) => {
  const { transact } = await import(MODULES + "storage/database.js");
  const { appendToPages } = await import(MODULES + "storage/result-pages.js");
  await transact(["results"], (stores) => appendToPages(stores, [result]));
}"""
COUNT = """async () => {
  const { answer, transact } = await import(MODULES + "storage/database.js");
  const history = await (await import(MODULES + "storage/history.js")).readHistory();
  return [history.length, await transact(["replays"], ({ replays }) => answer(replays.count()))];
}"""


def cpu_seconds(pid="self"):
    """Of a process and all that it started, on Linux."""
    total = 0
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        total = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
        for thread in Path(f"/proc/{pid}/task").iterdir():
            total += sum(map(cpu_seconds, (thread / "children").read_text().split()))
    return total


def first_sync(player):
    before = cpu_seconds()
    return stored.run(player, SYNC) / 1000, cpu_seconds() - before


def measure(playwright, host, folder, backup):
    """Seconds and CPU seconds of the first sync each way, and milliseconds of a later one."""
    first, games = new_member(host.url), len(backup["results"])
    with ExitStack() as stack:
        players = []
        for member in (first, first.another_device()):
            context = stack.enter_context(open_device(playwright, folder / member.device, host.url))
            players.append(player := Player(context.pages[0], real_time=True))
            player.visit("/settings")
            if member is first:
                stored.run(player, IMPORT, json.dumps(backup))
            # The page does not hear of this, so it starts no sync of its own.
            stored.link(player, member)
        firsts = [first_sync(player) for player in players]
        assert stored.run(players[1], COUNT) == [games, games]
        later = []
        for number in range(LATER_SYNCS):
            stored.run(players[0], ADD_ONE, stored.result(number))
            later.append([stored.run(player, SYNC) for player in players])
        assert stored.run(players[1], COUNT) == [games + LATER_SYNCS, games]
    return firsts, [statistics.median(column) for column in zip(*later, strict=True)]


def main():
    many = json.loads(years_of_games())
    few = many | {name: many[name][:FEW_GAMES] for name in ("results", "replays")}
    missed = False
    for kind in sys.argv[1:] or ["sqlite", "postgresql"]:
        with ExitStack() as stack:
            folder, url = Path(stack.enter_context(TemporaryDirectory())), None
            if kind == "postgresql":
                url = stack.enter_context(Postgres(durable=True)).new_database()
            host = stack.enter_context(profile_host(folder, url))
            playwright = stack.enter_context(sync_playwright())
            _, at_few = measure(playwright, host, folder, few)
            firsts, at_many = measure(playwright, host, folder, many)
        for way, (seconds, cpu), small, large in zip(
            ("up", "down"), firsts, at_few, at_many, strict=True
        ):
            met = seconds <= MOST_SECONDS and large <= small * MOST_RATIO
            missed |= not met
            print(
                f"{kind:11}{way:5} first {seconds:5.1f} s (CPU {cpu:4.1f} s); one more at "
                f"{FEW_GAMES}: {small:.1f} ms, at {GAMES:,}: {large:.1f} ms  "
                + ("met" if met else "MISSED"),
                flush=True,
            )
    print(f"Targets: {MOST_SECONDS} s, and a later sync at most {MOST_RATIO} times as long.")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
