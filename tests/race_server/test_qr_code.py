import segno
from starlette.testclient import TestClient

from minewise.server.app import create_app
from minewise.server.options import Options


def test_8_6_the_qr_code_holds_the_whole_link():
    client = TestClient(create_app(options=Options(public_url="https://mines.example")))
    link = segno.make_qr("https://mines.example/race/BCDFGH")
    drawn = client.get("/api/invitation/bcdfgh").json()["qr"]
    assert drawn == link.svg_data_uri(light="#fff", omitsize=True)
