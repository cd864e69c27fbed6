"""Every route of profiles and ranks, against every kind of caller."""

import re

from minewise.server.app import create_app
from minewise.server.options import Options
from tests.profiles.members import Member, every_row, new_member

# Who may call each route, and a body that it takes. A device's own routes name Ada's device where
# they can, so that another profile has something to aim at.
ROUTES = {
    "POST /api/profile/create": ("anyone", lambda ada: {"name": "Cy"}),
    "POST /api/profile/look": ("a secret", lambda ada: {"secret": ada.link()}),
    "POST /api/profile/join": ("a secret", lambda ada: {"secret": ada.link()}),
    "POST /api/profile/recover": ("a secret", lambda ada: {"secret": ada.recovery_key}),
    "GET /api/profile": ("a device", None),
    "POST /api/profile/rename": ("a device", lambda ada: {"name": "Cy"}),
    "POST /api/profile/link": ("a device", None),
    "POST /api/profile/key": ("a device", None),
    "POST /api/profile/unlink": ("a device", lambda ada: {"id": ada.device}),
    "POST /api/profile/delete": ("a device", None),
    "POST /api/profile/sync": ("a device", lambda ada: {"cursor": [0, 0, 0]}),
    "GET /api/profile/download": ("a device", None),
    "GET /api/profile/rating": ("a device", None),
    "GET /api/profile/ranks/{race}": ("a device", None),
    "GET /api/v1/leaderboard/{field}": ("anyone", None),
}
PARAMETERS = {"field": "beginner", "race": "BCDFGH-1"}


def routes_for(*callers):
    return [route for route, (who, _) in ROUTES.items() if who in callers]


def call(caller, route, body, **headers):
    method, path = route.split()
    return caller.request(method, path.format(**PARAMETERS), body, **headers)


def body_for(route, ada):
    _, body = ROUTES[route]
    return body(ada) if body else None


def test_the_table_holds_every_route(tmp_path):
    app = create_app(options=Options(data_dir=tmp_path, profiles=True))
    assert set(ROUTES) == {
        f"{method} {route.path}"
        for route in app.routes
        if re.match("/api/(profile|v1/leaderboard)", route.path)
        for method in route.methods - {"HEAD"}
    }


def test_only_a_linked_device_is_let_in(host):
    ada = new_member(host.url)
    removed = ada.another_device()
    ada.post("unlink", id=removed.device)
    strangers = {
        "nobody": "",
        "a removed device": removed.secret,
        "a device's id alone": ada.device,
        "a device's id with a guess": ada.device + "0" * 24,
        "a link": ada.link(),
        "the recovery key": ada.recovery_key,
    }
    before = every_row(host)
    let_in = [
        (route, kind, answer.status_code)
        for route in routes_for("a device")
        for kind, secret in strangers.items()
        if (answer := call(Member(host.url, secret), route, body_for(route, ada))).status_code
        != 401
    ]
    assert let_in == []
    assert every_row(host) == before


def test_a_device_gets_all_of_its_own_routes_and_nothing_of_another_profile(host):
    ada = new_member(host.url, "Ada Lovelace", "Her phone")
    ada.link()
    hers = every_row(host)
    for route in routes_for("a device"):
        answer = call(new_member(host.url, "Bo"), route, body_for(route, ada))
        assert answer.status_code == 200, route
        assert not re.search(f"{ada.name}|Her phone|{ada.device}|{ada.profile}", answer.text), route
    now = every_row(host)
    assert [row for table, rows in hers.items() for row in rows if row not in now[table]] == []


def test_the_open_routes_need_no_device(host):
    ada = new_member(host.url)
    removed = ada.another_device()
    ada.post("unlink", id=removed.device)
    for route in routes_for("anyone", "a secret"):
        for caller in (Member(host.url), removed, new_member(host.url, "Bo")):
            assert call(caller, route, body_for(route, ada)).status_code == 200, route


def test_another_site_is_refused_even_with_the_secret(host):
    ada = new_member(host.url)
    bodies = {route: body_for(route, ada) for route in ROUTES}
    before = every_row(host)
    for route, body in bodies.items():
        for origin in ("https://other.example", "null"):
            refusal = call(ada, route, body, origin=origin)
            assert refusal.status_code == 403, route
            assert "access-control-allow-origin" not in refusal.headers
    assert every_row(host) == before
    assert call(ada, "GET /api/profile", None, origin=host.url).status_code == 200
