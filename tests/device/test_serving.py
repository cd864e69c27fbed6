import hashlib
import os
import sys

import httpx
import pytest
from starlette.testclient import TestClient

from minewise.device import Parts
from minewise.device.archive import unzipped
from minewise.device.sources import read_sources
from minewise.server import device_coach
from minewise.server.app import create_app
from minewise.server.options import Options
from minewise.site import build_site
from minewise.site.device import WORKER, device_files
from tests.device.recipes import recipe
from tests.race_server.hosts import until
from tests.serving import web

MANIFEST = "/device/manifest.json"


@pytest.fixture
def client(device_server_url):
    with httpx.Client(base_url=device_server_url, trust_env=False, timeout=60) as client:
        yield client


def test_each_file_is_served_whole_under_its_own_hash(client):
    manifest = client.get(MANIFEST)
    assert manifest.headers["cache-control"] == "no-cache"
    types = {"wasm": "application/wasm", "mjs": "text/javascript"}
    for file in manifest.json()["files"]:
        response = client.get(f"/device/{file['url']}")
        digest = hashlib.sha256(response.content).hexdigest()[:12]
        assert file["url"] == f"{digest}/{file['name']}"
        assert len(response.content) == file["bytes"]
        assert int(response.headers["content-length"]) == file["wireBytes"]
        assert "immutable" in response.headers["cache-control"]
        assert types.pop(file["name"].split(".")[-1], "") in response.headers["content-type"]
    assert not types
    assert client.get("/device/000000000000/pyodide.mjs").status_code == 404


def test_the_whole_coach_is_within_seven_megabytes(client):
    assert sum(file["wireBytes"] for file in client.get(MANIFEST).json()["files"]) <= 7_000_000


def test_only_the_worker_may_run_webassembly(client):
    worker = client.get(build_site().release.url(WORKER))
    assert "'wasm-unsafe-eval'" in worker.headers["content-security-policy"]
    assert "unsafe" not in client.get("/").headers["content-security-policy"]


def test_a_change_to_our_python_changes_no_other_files_address(device_parts):
    sources = read_sources()
    before = device_files(device_parts, sources, "a")
    after = device_files(device_parts, sources | {"minewise/new.py": b""}, "b")
    (changed,) = after.keys() - before.keys()
    assert {"minewise/new.py", "minewise/api/hints.py"} <= unzipped(after[changed].plain).keys()


def test_a_server_that_does_not_offer_it_says_so(server_url):
    manifest = web.get(server_url + MANIFEST).json()
    assert manifest["state"] == "unavailable"
    assert "--no-device-coach" in manifest["reason"]


@pytest.fixture
def unbuilt(tmp_path, monkeypatch):
    """A server with a part to build. Its build lasts until a file `finish` exists."""
    parts = Parts(tmp_path / "cache", {"a": recipe(tmp_path / "a", [])})
    script = f"""
import os, pathlib, time
pathlib.Path({str(tmp_path / "pid")!r}).write_text(str(os.getpid()))
while not os.path.exists({str(tmp_path / "finish")!r}):
    time.sleep(0.02)
"""
    monkeypatch.setattr(device_coach, "Parts", lambda: parts)
    monkeypatch.setattr(device_coach, "BUILD", (sys.executable, "-c", script))
    monkeypatch.setattr(device_coach, "BUILD_AFTER_SECONDS", 0)
    return TestClient(create_app(options=Options(data_dir=tmp_path, device_coach=True))), parts


def test_the_game_is_served_during_the_build_and_the_coach_after_it(unbuilt):
    client, parts = unbuilt
    with client:
        assert client.get("/").is_success
        assert client.get(MANIFEST).json() == {"state": "building"}
        parts.build()
        files = client.get(MANIFEST).json()["files"]
        assert client.get(f"/device/{files[0]['url']}").content == b"first"


def test_a_build_that_gives_nothing_is_reported(unbuilt, tmp_path):
    client, _ = unbuilt
    (tmp_path / "finish").touch()
    with client:
        until(lambda: client.get(MANIFEST).json()["state"] == "unavailable", 60)


def test_stopping_the_server_stops_its_build(unbuilt, tmp_path):
    with unbuilt[0]:
        until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text(), 60)
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)
