"""The real pages, from a real server."""

import re
import struct

import httpx
import pytest

from minewise.site.pages import PAGES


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


def test_every_race_has_the_same_page_whatever_its_code(client):
    page = client.get("/race/%3Cb%3E")
    assert (page.status_code, page.text) == (200, client.get("/race").text)


def test_head_gives_the_headers_of_get_and_no_body(client):
    module = re.search(r'/static/[^"]+\.js', client.get("/").text)[0]
    for path in ("/", module, "/healthz"):
        head, get = client.head(path), client.get(path)
        assert (head.status_code, head.content) == (200, b"")
        assert head.headers["content-length"] == get.headers["content-length"] != "0"


def test_each_icon_of_the_manifest_has_the_size_that_it_states(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    for icon in icons:
        width, height = struct.unpack(">II", client.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
