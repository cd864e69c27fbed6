from urllib.parse import urlsplit

import pytest

from tests.browser.launch import PLAIN_HOST


@pytest.fixture
def friend(new_player, server_url):
    """Someone else, on plain HTTP."""
    return new_player(base_url=f"http://{PLAIN_HOST}:{urlsplit(server_url).port}")
