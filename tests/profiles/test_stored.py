"""A database that a release wrote opens whole in every later one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select

from minewise.store.sql.database import Database
from minewise.store.sql.migrations import VERSION_TABLE, migrate
from tests.profiles.members import Member, admitted, profile_host

SAMPLES = Path(__file__).parents[1] / "samples"
SECRET = "N35M1Z48MDAY4BW0ZQ598B4SZHN4M3WDK196"
RECOVERY_KEY = "Y9BE-9XWS-J144-CY3W-450A-GKSB-BMBN-14R0-4MWB"


def restore(sample, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((SAMPLES / sample).read_text("utf-8"))


def tables_of(connection):
    """As they are in this database, each after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return found.sorted_tables


def rows_of(connection):
    return {
        table.name: [dict(row) for row in connection.execute(select(table)).mappings()]
        for table in tables_of(connection)
    }


def test_version_3_lets_its_devices_in_and_gives_them_their_progress(tmp_path):
    restore("profiles-3.sql", tmp_path / "profiles.sqlite3")
    with profile_host(tmp_path) as host:
        held = Member(host.url, SECRET).get("/download").json()
        assert admitted(host.url, "recover", secret=RECOVERY_KEY).name == "Émile & <Ada>"
    labels = [device["label"] for device in held["profile"]["devices"]]
    assert labels == ["Safari on iPhone", "Firefox on Linux"]
    result, *_ = (SAMPLES / "results-1.jsonl").read_text().splitlines()
    assert held["results"] == [json.loads(result)]
    assert held["replays"] == [json.loads((SAMPLES / "replay-1.json").read_text())["game"]]
    assert [event["kind"] for event in held["training"]] == ["puzzle"]


@pytest.mark.parametrize("sample", ["ranks-1.sql", "profiles-3.sql"])
def test_the_same_rows_in_postgresql_outlast_the_migrations_since(sample, tmp_path, postgres):
    restore(sample, tmp_path / "sample")
    with closing(Database(tmp_path / "sample")) as source, source.engine.begin() as connection:
        rows = rows_of(connection)
    (version,) = rows.pop(VERSION_TABLE)
    with closing(Database(postgres.new_database())) as database:
        with database.engine.begin() as connection:
            migrate(connection, to=version["version_num"])
            for table in tables_of(connection):
                if rows.get(table.name):
                    connection.execute(insert(table), rows[table.name])
        migrated = database.read(rows_of)
    for name, stored in rows.items():
        assert all(any(row.items() <= it.items() for it in migrated[name]) for row in stored), name
