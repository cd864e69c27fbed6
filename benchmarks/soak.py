"""Mixed races, coaching and bad requests for a long while: memory, files and stores stay level.

One site is the set-up of docs/hosting.md, whose store grows for the hour that a log is kept. Two
more keep a log for a minute, on SQLite and on Redis, so that their stores can be seen to level.

Run from the repository's root, on Linux with nginx: python -m benchmarks.soak [MINUTES]
"""

import asyncio
import os
import re
import ssl
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from time import monotonic

import httpx
import msgspec
import redis
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.crowd import Player
from benchmarks.hosted import hosted
from benchmarks.race_load import cpu_seconds
from minewise import Size, best_move, formats
from minewise.api.wire import SentPosition, SentReplay
from minewise.coach.ideas import IDEAS
from minewise.race.log import SIZE
from minewise.rules import Replay
from minewise.server.races.messages import SOCKET_PATH
from tests.coach.review.players import played
from tests.race_server.hosts import hosting
from tests.race_server.launch import afresh

KEPT_MS = 60_000
SAMPLES = 10
ROUTINE = r"Race decided|running at|Ctrl-C|^\d+:[CM] "
ROUTES = ("hint", "review", "review/odds", "drill", "no-guess", "read", "analysis", "export")


@dataclass
class Site:
    name: str
    url: str
    servers: list
    store: Path | str
    """SQLite's folder, or Redis's URL."""
    tls: ssl.SSLContext | None = None

    def socket(self):
        return connect(f"ws{self.url.removeprefix('http')}{SOCKET_PATH}", ssl=self.tls, proxy=None)

    def levels(self):
        own = [Path(f"/proc/{server.pid}") for server in self.servers]
        lists = [file.read_text() for each in own for file in each.glob("task/*/children")]
        workers = [Path(f"/proc/{pid}") for pid in " ".join(lists).split()]
        files = sum(len(list(each.glob("fd/*"))) for each in own + workers)
        return (
            f"servers {_megabytes(own):.1f} MB, {len(workers)} children {_megabytes(workers):.1f} "
            f"MB, {files} files, store {self._stored_bytes() / 1000:,.0f} KB, "
            f"servers' CPU {sum(map(cpu_seconds, self.servers)):.0f} s"
        )

    def _stored_bytes(self):
        if isinstance(self.store, Path):
            return sum(file.stat().st_size for file in self.store.glob("races.sqlite3*"))
        with redis.Redis.from_url(self.store) as client:
            return sum(client.memory_usage(key) or 0 for key in client.scan_iter())


def _megabytes(processes):
    """A worker may end while it is being looked at."""
    pages = 0
    for process in processes:
        with suppress(OSError):
            pages += int((process / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class Racer(Player):
    """It sees only what a browser would, and takes any seat that the site gives it."""

    async def enter(self, site, **wish):
        self._link = await site.socket()
        self._reading = asyncio.create_task(self._read())
        await self.hello(**wish)
        return self

    async def race(self, moves):
        await self.until(lambda: self.view["phase"] == "racing")
        for number in range(1, moves + 1):
            seen = SentPosition(SIZE.width, SIZE.height, SIZE.mines, self.view["you"]["cells"])
            if self.view["result"] or self.view["ending"] or not (cell := best_move(seen.read())):
                return
            await self.send(type="move", number=number, action="reveal", cell=SIZE.index(cell))
            await asyncio.sleep(0.25)


async def race(site, draw):
    opponent = draw.choice(["friend", "random", "easy", "hard", "room", "coop"])
    racers = [first := await Racer().enter(site, opponent=opponent)]
    if opponent == "friend":
        racers.append(await Racer().enter(site, code=first.view["code"]))
    elif first.view["rules"]["hosted"]:
        racers += [await Racer().enter(site, code=first.view["code"]) for _ in range(3)]
        await first.send(type="start")
    elif opponent == "random":
        racers.append(await Racer().enter(site, opponent=opponent))
    await asyncio.gather(*(racer.race(draw.randint(5, 40)) for racer in racers))
    if draw.random() < 0.7:
        for racer in racers:
            await racer.send(type="resign")
        await first.until(lambda: first.view["result"])
    for racer in racers:
        await racer.leave()
    return "room" if first.view["rules"]["hosted"] else "race"


async def bad_socket(site, draw):
    stray = '{"type": "hello", "token": "0123456789abcdef", "code": "AAAAAA"}'
    async with site.socket() as link:
        await link.send(draw.choice(["{", b"\0", "x" * 2000, '{"type": "pong"}', stray]))
        with suppress(ConnectionClosed):
            await link.recv()
    await asyncio.sleep(2)
    return "bad socket"


def question(route, games, draw):
    game = draw.choice(games)
    if route == "read":
        text = _position(game, draw).to_text().encode()
        return draw.choice([text, formats.write(game, "evf"), formats.write(game, "mbf")])
    match route:
        case "hint":
            asked = {"position": SentPosition.of(_position(game, draw))}
        case "review/odds" | "analysis":
            asked = SentPosition.of(_position(game, draw))
        case "review":
            asked = SentReplay.of(game)
        case "export":
            asked = {"extension": "evf", "replay": SentReplay.of(game)}
        case "drill":
            asked = {"idea": draw.choice(list(IDEAS)), "seed": str(draw.random())}
        case _:
            asked = {"field": draw.choice(["beginner", "expert"]), "seed": str(draw.random())}
    return msgspec.json.encode(asked)


def _position(game, draw):
    *_, last = Replay(game.layout, game.moves[: draw.randrange(1, len(game.moves))]).turns()
    return last.after


async def request(client, games, draw):
    await asyncio.sleep(0.5)
    route, luck = draw.choice(ROUTES), draw.random()
    if luck < 0.1:
        answer = await client.get(draw.choice(["/", "/learn", "/race/AAAAAA", "/healthz", "/none"]))
        return f"page {answer.status_code}"
    kind, body = route, question(route, games, draw)
    if luck < 0.11:
        kind, body = "oversized", bytes(4_300_000)
    elif luck < 0.3:
        at = draw.randrange(len(body))
        kind, body = "damaged", body[:at] + draw.randbytes(1) + body[at + draw.randrange(3) :]
    elif luck < 0.35:
        with suppress(httpx.TimeoutException):
            await client.post(f"/api/{route}", content=body, timeout=httpx.Timeout(30, read=0.002))
        return "abandoned"
    return f"{kind} {(await client.post(f'/api/{route}', content=body)).status_code}"


async def repeat(tally, seed, visit, *arguments):
    for number in count():
        try:
            async with asyncio.timeout(60):
                tally[await visit(*arguments, Random(f"{seed}:{number}"))] += 1
        except Exception as error:
            tally[f"FAILED {visit.__name__}: {error!r}"] += 1
            await asyncio.sleep(1)


async def soak(sites, minutes):
    sizes = map(Size.parse, ["beginner", "intermediate", "expert"] * 4)
    games = [played(size, seed, slips=0.02, charmed=True) for seed, size in enumerate(sizes)]
    tally, tasks, begun = Counter(), [], monotonic()
    for site in sites:
        client = httpx.AsyncClient(
            base_url=site.url, verify=site.tls or True, trust_env=False, timeout=60
        )
        for visit in ((race, site), (bad_socket, site), (request, client, games)):
            tasks.append(asyncio.create_task(repeat(tally, site.name, *visit)))
    for sample in range(1, SAMPLES + 1):
        await asyncio.sleep(begun + 60 * minutes * sample / SAMPLES - monotonic())
        for site in sites:
            print(f"{minutes * sample / SAMPLES:5.1f} min {site.name}: {site.levels()}", flush=True)
    for task in tasks:
        task.cancel()
    print(*(f"{times:6,} {what}" for what, times in sorted(tally.items())), sep="\n")


def main(minutes=20):
    with ExitStack() as stack:
        log = stack.enter_context(tempfile.TemporaryFile("a+"))
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(3)]
        page = stack.enter_context(hosted(folders[0], log))
        tls = ssl.create_default_context(cafile=page.certificate)
        sites = [Site("hosted", page.url, page.servers, page.redis_url, tls)]
        for store, folder in zip(("sqlite", "redis"), folders[1:], strict=True):
            brief = hosting(store, folder, launch=afresh, stderr=log, options={"kept_ms": KEPT_MS})
            host = stack.enter_context(brief)
            stored = host.redis.url if host.redis else folder
            sites.append(Site(store, host.url, [host.process], stored))
        asyncio.run(soak(sites, minutes))
        log.seek(0)
        print("Logged, besides greetings, decided races and Redis's own lines:")
        print(*(line for line in log if not re.search(ROUTINE, line)), sep="")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
