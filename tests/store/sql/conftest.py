from contextlib import closing

import pytest

from minewise.store.sql.database import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return tmp_path / "data" / "profiles.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(place):
    with closing(Database(place)) as opened:
        yield opened
