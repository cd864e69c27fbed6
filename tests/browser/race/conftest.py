import pytest

from tests.browser.devices import DESKTOP
from tests.browser.race.contestant import Contestant
from tests.race_server.hosts import Host


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A freeze here outlasts any test, so that no test races against it."""
    with Host(tmp_path_factory.mktemp("races"), freeze=600_000) as started:
        yield started


@pytest.fixture
def contestant(new_player, host):
    def make(device=DESKTOP, *, on=host, via=None, **options):
        player = new_player(device, real_time=True, base_url=(via or on).url, **options)
        return Contestant(player, on)

    return make


@pytest.fixture
def ada(contestant):
    return contestant()
