import pytest

from tests.race_server.hosts import hosting


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def host(request, tmp_path_factory):
    with hosting(request.param, tmp_path_factory.mktemp("races")) as started:
        yield started
