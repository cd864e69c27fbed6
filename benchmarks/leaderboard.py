"""The time of a leaderboard page with the player's own place, on SQLite and on PostgreSQL.

Each database is bulk-loaded twice, with 100,000 profiles and with a tenth of that, and each load
gets a real server. A profile has ten won games, all on Expert so that its boards are as long as
they can be: a third from today, and the rest from the last eight weeks. Each has a review of 1,200
characters. Random profiles then ask the two servers in turn for the day, the week and all time,
over HTTP. Every place is checked against a count of the faster entries, whose time is the peer.

It needs 4 GB in the temporary folder. An argument sets another number of profiles.
"""

import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, time

import httpx
from sqlalchemy import func, select

from minewise.store.sql import schema
from minewise.store.sql.boards import DAY_MS, SHIFTS, Best, Board, Period
from minewise.store.sql.database import Database
from minewise.store.sql.ranked_games import Game
from minewise.store.sql.secret import Secret
from tests.postgres import Postgres
from tests.profiles.members import profile_host

GAMES_A_PROFILE = 10
REQUESTS = 900
WARM_UP = 30
PROFILES_A_BATCH = 5000
REVIEW = "/review#1." + "x" * 1190


def secret_of(profile):
    return Secret(f"{profile:012}" * 3)


def games_of(profile, now):
    chance = Random(profile)
    usual_ms = 150_000 * chance.lognormvariate(0, 0.4)
    for number in range(GAMES_A_PROFILE):
        age = chance.randint(0, now % DAY_MS if chance.random() < 1 / 3 else 56 * DAY_MS)
        time_ms = min(1_200_000, int(usual_ms * chance.lognormvariate(0, 0.15)))
        yield Game(f"{profile}-{number}", profile, "expert", time_ms, now - age, 165, REVIEW)


def copy(connection, table, rows):
    if connection.dialect.name == "sqlite":
        places = ", ".join("?" * len(table.c))
        connection.exec_driver_sql(f"INSERT INTO {table.name} VALUES ({places})", rows)
        return
    with connection.connection.cursor().copy(f"COPY {table.name} FROM STDIN") as stream:
        for row in rows:
            stream.write_row(row)


def load(connection, count, now):
    counts = Counter()
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    for first in range(0, count, PROFILES_A_BATCH):
        batch = range(first, min(count, first + PROFILES_A_BATCH))
        games, bests = [game for profile in batch for game in games_of(profile, now)], {}
        for game in games:
            best = Best(game.time_ms, game.ended, game.id)
            for key in ((game.profile, board.key) for board in game.boards):
                bests[key] = min(best, bests.get(key, best))
        for (_, board), best in bests.items():
            counts.update((board, shift, best.time_ms >> shift) for shift in SHIFTS)
        people = [{"id": it, "name": f"Player {it}", "created": now} for it in batch]
        keys = [each | {"key_id": str(each["id"]), "key_hash": b""} for each in people]
        connection.execute(schema.profiles.insert(), keys)
        devices = [(secret_of(it).id, secret_of(it).hash, it, "", now, now) for it in batch]
        copy(connection, schema.devices, devices)
        copy(connection, schema.ranked_games, list(map(tuple, games)))
        copy(connection, schema.entries, [(*key, *best) for key, best in bests.items()])
    copy(connection, schema.entry_counts, [(*key, it) for key, it in sorted(counts.items())])
    if connection.dialect.name == "postgresql":
        # Autovacuum would have done this as the tables grew.
        connection.exec_driver_sql("ANALYZE")


class Loaded:
    def __init__(self, stack, postgres, count, now):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = profile_host(folder, postgres and postgres.new_database())
        self.count, self.now, self.page_ms, self.counting_ms = count, now, [], []
        # A bulk load may stall for longer than a server would wait.
        place = f"{host.place}?tcp_user_timeout=0" if postgres else host.place
        self.database = stack.enter_context(closing(Database(place)))
        self.database.write(lambda connection: load(connection, count, now))
        url = stack.enter_context(host).url
        self.client = stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=60))

    def ask(self, profile, period):
        headers = {"authorization": f"Bearer {secret_of(profile).text}"}
        began = perf_counter()
        answer = self.client.get(f"/api/v1/leaderboard/expert?period={period}", headers=headers)
        self.page_ms.append(1000 * (perf_counter() - began))
        page = answer.raise_for_status().json()
        assert page["you"] or period != Period.ALL
        return page["you"]

    def check(self, you, period):
        columns, board = schema.entries.c, Board.at("expert", period, self.now)
        faster = select(func.count()).where(
            columns.board == board.key, columns.time_ms < you["time_ms"]
        )
        began = perf_counter()
        assert you["place"] == 1 + self.database.read(lambda connection: connection.scalar(faster))
        self.counting_ms.append(1000 * (perf_counter() - began))

    @property
    def p95(self):
        return quantiles(self.page_ms[WARM_UP:], n=20)[-1]


def measure(name, postgres, count):
    with ExitStack() as stack:
        now, chance = int(time() * 1000), Random(1)
        loads = [Loaded(stack, postgres, each, now) for each in (count // 10, count)]
        told = []
        for number in range(WARM_UP + REQUESTS):
            period = list(Period)[number % 3]
            told += [(it, it.ask(chance.randrange(it.count), period), period) for it in loads]
        for loaded, you, period in told:
            if you:
                loaded.check(you, period)
    for it in loads:
        print(
            f"{name}, {it.count:,} profiles: median {median(it.page_ms):.1f} ms, "
            f"p95 {it.p95:.1f} ms; a count alone, p95 {quantiles(it.counting_ms, n=20)[-1]:.1f} ms"
        )
    print(f"{name}: p95 grows {loads[1].p95 / loads[0].p95:.2f} times", flush=True)


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    measure("SQLite", None, count)
    with Postgres(durable=True) as postgres:
        measure("PostgreSQL", postgres, count)


if __name__ == "__main__":
    main()
