import pytest

from tests.store.cluster import RedisCluster


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    """One for each of pytest's workers that needs it: a new primary takes no write for 2 s."""
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture
def cluster(shared_cluster):
    """Healthy and empty. Its slots are wherever earlier tests have left them."""
    shared_cluster.wait_until_healthy()
    for node in shared_cluster.primaries:
        node.call("FLUSHALL")
    return shared_cluster
