import pytest

from tests.race_server.hosts import Host


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("races"), freeze=200) as started:
        yield started
