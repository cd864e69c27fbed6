"""The real pages, from a real server."""

import re

import httpx
import pytest

from minewise.server.pages import PAGES


@pytest.fixture
def client(server_url):
    with httpx.Client(base_url=server_url, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(
    ("path", "status"), [*((page.path, 200) for page in PAGES), ("/no/such/page", 404)]
)
def test_everything_that_a_page_links_to_exists(client, path, status):
    page = client.get(path)
    links = set(re.findall(r'(?:href|src)="(/[^"#]*)', page.text))
    assert page.status_code == status
    assert links
    assert [link for link in links if client.get(link).status_code != 200] == []


def test_head_gives_the_headers_of_get_and_no_body(client):
    module = re.search(r'/static/[^"]+\.js', client.get("/").text)[0]
    for path in ("/", module, "/healthz"):
        head, get = client.head(path), client.get(path)
        assert (head.status_code, head.content) == (200, b"")
        assert head.headers["content-length"] == get.headers["content-length"] != "0"
