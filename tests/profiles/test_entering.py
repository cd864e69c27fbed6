"""A result goes from its log to SQL once, whatever fails in between."""

import re
import sqlite3
import time
from contextlib import closing, contextmanager

import msgspec
import psycopg
import pytest
from sqlalchemy import update

from minewise.race import Opponent, Timing
from minewise.race.log import Resign
from minewise.race.ranked import RankedField, open_daily
from minewise.server.ranks.entering import enter
from minewise.server.ranks.rating import Rating, rating_of
from minewise.store.sql import dailies, open_seats, profiles, schema
from minewise.store.sql.database import Database
from tests.profiles.members import every_row, new_member, profile_host
from tests.profiles.ranked import board, duel, ranked, ranks_of, win, write
from tests.race.table import ADA, BO, OPENED_AT, Table, racing
from tests.race.test_ranked import FIELD
from tests.race_server.hosts import RedisServer, until
from tests.race_server.test_stored import SAMPLES, restore
from tests.serving import web


@contextmanager
def away(postgres, url):
    name = url.rpartition("/")[2]
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        backends = (
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s"
        )
        admin.execute(backends, [name])
        yield
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def entered(host):
    counts = r'minewise_results_entered_total{kind="(\w+)"} (\d+)'
    found = re.findall(counts, web.get(f"{host.url}/metrics").text)
    return {kind: int(count) for kind, count in found}


def test_a_server_killed_between_a_win_and_its_entry_enters_it_when_it_starts(tmp_path):
    with profile_host(tmp_path) as host:
        ada = new_member(host.url)
        racer = ranked(host, ada)
        racer.reach("racing")
        with closing(sqlite3.connect(host.place)) as other_writer:
            other_writer.execute("BEGIN IMMEDIATE")
            result = win(racer)
            host.kill()
        assert every_row(host)["ranked_games"] == []
        host.start()
        until(lambda: board(host)["entries"])
        assert ranks_of(ada, racer)["places"][0]["place"] == 1
        rows = every_row(host)
    assert [(game.id, game.time_ms) for game in rows["ranked_games"]] == [
        (result["id"], result["timeMs"])
    ]
    assert rows["open_seats"] == []


def test_results_outlast_their_server_and_an_absent_database_while_play_goes_on(tmp_path, postgres):
    url = postgres.new_database()
    with (
        RedisServer(tmp_path) as redis,
        profile_host(tmp_path, url, redis) as dying,
        profile_host(tmp_path, url, redis) as other,
    ):
        ada, bo, cy = (new_member(other.url, name) for name in ("Ada", "Bo", "Cy"))
        tries = [ranked(each, cy, "daily") for each in (dying, other)]
        until(lambda: all(each.view or each.goodbye for each in tries))
        assert sorted(bool(each.view) for each in tries) == [False, True]
        alone, waited = ranked(dying, ada), ranked(other, bo)
        winner, loser = duel(dying, ada.secret, bo.secret)
        alone.reach("racing")
        waited.reach("racing")
        with away(postgres, url):
            times = sorted(win(each)["timeMs"] for each in (alone, waited))
            loser.send(type="resign")
            winner.reach("over")
            dying.kill()
            refusal = ranked(other, ada).ending()
            assert (refusal["retry"], "All other play" in refusal["message"]) == (True, True)
            duel(other, ada.secret, bo.secret)
            assert "minewise_results_waiting 1.0" in web.get(f"{other.url}/metrics").text
        # As if half a minute had passed.
        write(other, lambda connection: connection.execute(update(schema.open_seats).values(due=0)))
        until(lambda: time.sleep(0.2) or entered(other) == {"game": 2, "duel": 1})
        assert [entry["time_ms"] for entry in board(other)["entries"]] == times
        assert ranks_of(ada, winner)["rating"]["outcome"] == "won"
        assert [each.get("/rating").json()["duels"] for each in (ada, bo)] == [1, 1]


def test_a_win_that_a_failover_undoes_stays_entered_once_and_play_goes_on(tmp_path, postgres):
    with (
        RedisServer(tmp_path) as redis,
        profile_host(tmp_path, postgres.new_database(), redis) as host,
    ):
        ada = new_member(host.url)
        racer = ranked(host, ada)
        first = win(racer)
        places = ranks_of(ada, racer)["places"]
        host.kill()
        with redis.client() as client:
            key = f"minewise:1:race:{{{racer.code}}}"
            entries = client.xrevrange(key)
            last_move = next(at for at, (_, it) in enumerate(entries) if b"reveal" in it[b"data"])
            client.xdel(key, *(entry for entry, _ in entries[: last_move + 1]))
        host.start()
        view = racer.come_back()
        assert view["phase"] == "racing"
        racer.number = view["you"]["acked"]
        assert win(racer)["timeMs"] > first["timeMs"]
        assert ranks_of(ada, racer)["places"] == places
        rows = every_row(host)
    assert [game.time_ms for game in rows["ranked_games"]] == [first["timeMs"]]
    assert rows["open_seats"] == []


def test_what_a_release_stored_opens_with_a_result_that_was_still_to_enter(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as logs:
        restore(logs, "races-3-ranked.sql")
    with closing(sqlite3.connect(tmp_path / "profiles.sqlite3")) as database:
        database.executescript((SAMPLES / "ranks-1.sql").read_text())
    with profile_host(tmp_path) as host:
        until(lambda: board(host)["players"] == 2)
        assert [each["time_ms"] for each in board(host)["entries"]] == [425, 727]
        (entry,) = board(host, "daily?date=2026-12-29")["entries"]
        assert (entry["name"], entry["time_ms"]) == ("Ada", 3286)
        (field,) = every_row(host)["daily_fields"]
    assert len(msgspec.json.decode(field.field, type=RankedField).mines) == 40


@pytest.fixture
def connection(tmp_path):
    with closing(Database(tmp_path / "profiles.sqlite3")) as database:
        database.prepare()
        with database.engine.begin() as opened:
            yield opened


def seat(connection, player, profile=None):
    profile = profile or profiles.create(connection, player, 0)[0]
    open_seats.note(connection, "CODE", player, profile, 0)
    return profile


def test_a_duel_is_rated_once_however_often_it_is_entered(connection):
    table = racing(opponent=Opponent.RANDOM)
    ada, bo = seat(connection, "player 1"), seat(connection, "player 2")
    table.wait(Timing().limit, present=(ADA, BO))
    assert [enter(connection, "CODE", table.race) for _ in range(2)] == ["duel", None]
    drawn = rating_of(connection, ada)
    assert (drawn.value, drawn.duels, drawn.deviation < Rating().deviation) == (1500, 1, True)
    assert rating_of(connection, bo) == drawn


@pytest.mark.parametrize("kind", ["void", "against oneself"])
def test_a_void_duel_is_not_rated_nor_one_against_oneself(connection, kind):
    table, ada = racing(opponent=Opponent.RANDOM), seat(connection, "player 1")
    seat(connection, "player 2", None if kind == "void" else ada)
    table.now += Timing().absence if kind == "void" else 0
    table.give(Resign(BO))
    assert table.race.decision
    assert (enter(connection, "CODE", table.race), rating_of(connection, ada)) == (None, Rating())
    assert open_seats.of_race(connection, "CODE") == {}


@pytest.mark.parametrize("joined", [True, False])
def test_an_abandoned_daily_try_counts_unless_its_field_was_never_shown(connection, joined):
    table = Table(opening=open_daily(FIELD, Timing(), "player 1", OPENED_AT))
    ada = seat(connection, "player 1")
    dailies.take_try(connection, ada, 0, "CODE")
    if joined:
        table.join(ADA)
    table.wait(Timing().absence)
    assert enter(connection, "CODE", table.race) is None
    assert dailies.days_tried(connection, ada) == ([0] if joined else [])


def test_ratings_settle_near_the_gap_that_the_results_imply():
    strong = weak = Rating()
    for number in range(200):
        outcomes = ("lost", "won") if number % 4 == 1 else ("won", "lost")
        strong, weak = strong.after(outcomes[0], weak), weak.after(outcomes[1], strong)
    # On Elo's scale, three wins in four are 191 points.
    assert strong.value - weak.value == pytest.approx(191, abs=30)
    assert not strong.is_provisional
