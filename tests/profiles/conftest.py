import pytest

from tests.profiles.members import profile_host


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def host(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with profile_host(tmp_path_factory.mktemp("profiles"), url) as started:
        yield started
