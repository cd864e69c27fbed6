import sys

from starlette.testclient import TestClient

from minewise.server import create_app
from tests.racing.hosts import ROOT


def test_whoever_started_with_the_script_is_told_to_use_the_script(monkeypatch):
    client = TestClient(create_app(), base_url="http://localhost:8642")
    assert '/.venv-play/bin/python"' in (ROOT / "scripts/play").read_text("utf-8")
    monkeypatch.setattr(sys, "prefix", str(ROOT / ".venv-play"))
    assert client.get("/api/invitation/BCDFGH").json()["command"] == "scripts/play --host 0.0.0.0"
