import segno
from starlette.testclient import TestClient

from minewise.server.app import create_app
from minewise.server.options import Options


def test_an_address_too_long_for_a_qr_code_is_refused():
    answer = TestClient(create_app()).get("/api/invitation/BCDFGH", headers={"host": "a" * 5000})
    assert (answer.status_code, "too long for an invitation" in answer.text) == (400, True)


def test_the_qr_code_holds_the_whole_link():
    client = TestClient(create_app(options=Options(public_url="https://mines.example")))
    link = segno.make_qr("https://mines.example/race/BCDFGH")
    drawn = client.get("/api/invitation/bcdfgh").json()["qr"]
    assert drawn == link.svg_data_uri(light="#fff", omitsize=True)
