from urllib.parse import urlsplit

import pytest

from tests.browser.launch import PLAIN_HOST


@pytest.fixture
def on_wifi(new_player, server_url):
    """A player on plain HTTP, where the browser withholds what needs a secure context."""
    player = new_player(base_url=f"http://{PLAIN_HOST}:{urlsplit(server_url).port}")
    yield player
    assert player.page.evaluate("isSecureContext") is False


@pytest.fixture(params=["desktop", "on_wifi"])
def anywhere(request):
    return request.getfixturevalue(request.param)
