import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from minewise.device import Parts
from tests.serving import serving

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# Containers often forbid bytecode files. The tests start Python hundreds of times, and without
# those files each start takes twice as long.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

LONGEST = ("tests/scripts/", "tests/browser/engines/", "tests/browser/device/")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core idles while one of them ends the run."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_collection_finish():
    """All that is loaded by now stays, so the garbage collector need not walk it again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def server_url():
    """The address of a real server, with no slash at the end."""
    with serving(MINEWISE_NO_PROFILES="0") as server:
        yield server.url


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def device_parts():
    """Built here only if scripts/test has not done so, which takes a minute and the network."""
    parts = Parts()
    parts.build()
    return parts


@pytest.fixture(scope="session")
def device_server_url(device_parts):
    """The same for a server that offers the device coach, as the others do not."""
    with serving(MINEWISE_NO_DEVICE_COACH="0") as server:
        yield server.url
