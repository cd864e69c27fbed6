import pytest

from tests.browser.launch import PLAIN_HOST
from tests.device.questions import open_device_page


@pytest.fixture(scope="module")
def page(browser, device_server_url):
    """Over plain HTTP. A module's tests share it, since a worker takes a second or two to start."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        open_device_page(page, device_server_url.replace("localhost", PLAIN_HOST))
        yield page
