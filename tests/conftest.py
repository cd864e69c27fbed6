import pytest
from hypothesis import HealthCheck, settings

from tests.serving import serving

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def server_url():
    """The address of a real server, with no slash at the end."""
    with serving() as server:
        yield server.url
