import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from minewise.store.sql import profiles
from minewise.store.sql.database import Database
from minewise.store.sql.errors import DatabaseUnavailableError
from minewise.store.sql.migrations import VERSION_TABLE
from minewise.store.sql.schema import metadata


def test_the_migrations_make_the_tables_that_the_queries_expect(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, metadata)

    assert database.read(differences) == []


def test_servers_that_start_at_once_all_find_the_database_ready(place):
    together = Barrier(4)

    def start(name):
        with closing(Database(place)) as database:
            together.wait()
            profile, _ = database.write(lambda connection: profiles.create(connection, name, 0))
            return database.read(lambda connection: profiles.name_of(connection, profile))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(start, "ABCD")) == list("ABCD")


def test_a_database_from_a_later_release_is_left_alone(database, place):
    later = text(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    database.write(lambda connection: connection.execute(later))
    with closing(Database(place)) as older, pytest.raises(DatabaseUnavailableError, match="later"):
        older.write(lambda connection: profiles.create(connection, "Ada", 0))
    state = text(f"SELECT version_num, (SELECT count(*) FROM profiles) FROM {VERSION_TABLE}")
    assert database.read(lambda connection: connection.execute(state).one()) == ("999", 0)


def test_a_running_server_notices_that_a_later_release_has_migrated(database):
    later = text(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    database.write(lambda connection: connection.execute(later))
    for use in (database.prepare, lambda: database.write(lambda _: None)):
        with pytest.raises(DatabaseUnavailableError, match="later"):
            use()


def test_a_new_file_that_another_server_is_writing_is_waited_for(tmp_path):
    file = tmp_path / "profiles.sqlite3"
    with closing(sqlite3.connect(file)) as other, closing(Database(file)) as database:
        other.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(1) as thread:
            starting = thread.submit(database.prepare)
            assert not wait([starting], timeout=0.2).done
            other.commit()
            starting.result()
