import sys

import segno
from starlette.testclient import TestClient

from minewise.server import create_app
from minewise.server.options import Options
from tests.race_server.hosts import ROOT


def test_whoever_started_with_the_script_is_told_to_use_the_script(monkeypatch):
    client = TestClient(create_app(), base_url="http://localhost:8642")
    assert '/.venv-play/bin/python"' in (ROOT / "scripts/play").read_text("utf-8")
    monkeypatch.setattr(sys, "prefix", str(ROOT / ".venv-play"))
    assert client.get("/api/invitation/BCDFGH").json()["command"] == "scripts/play --host 0.0.0.0"


def test_an_address_too_long_for_a_qr_code_is_refused():
    answer = TestClient(create_app()).get("/api/invitation/BCDFGH", headers={"host": "a" * 5000})
    assert (answer.status_code, "too long for an invitation" in answer.text) == (400, True)


def test_8_6_the_qr_code_holds_the_whole_link():
    client = TestClient(create_app(options=Options(public_url="https://mines.example")))
    link = segno.make_qr("https://mines.example/race/BCDFGH")
    drawn = client.get("/api/invitation/bcdfgh").json()["qr"]
    assert drawn == link.svg_data_uri(light="#fff", omitsize=True)
