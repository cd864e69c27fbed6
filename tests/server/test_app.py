import re

import pytest


def static_root(client):
    return re.search(r"/static/\w+/", client.get("/").text)[0]


def test_a_page_preloads_its_whole_import_graph_but_no_dynamic_import(site):
    page = site().get("/")
    preloads = re.findall(r'href="/static/\w+/(.*?)"', page.text)
    assert preloads == ["pages/every-page.js", "pages/play.js", "field/draw.js", "field/cell.js"]


def test_an_import_of_a_missing_module_names_both_files(site):
    with pytest.raises(FileNotFoundError, match=r"field/draw\.js imports \./gone\.js"):
        site({"static/field/draw.js": 'import "./gone.js";'}).get("/")


def test_values_in_a_template_stay_text(site):
    assert "&lt;b&gt;" in site().get("/").text


def test_a_page_is_the_same_whatever_the_query(site):
    assert site().get("/?seed=<b>x").content == site().get("/").content


def test_a_page_is_sent_again_only_after_an_upgrade(site):
    page = site().get("/")
    cached = {"if-none-match": page.headers["etag"]}
    assert page.headers["cache-control"] == "no-cache"
    assert site().get("/", headers=cached).status_code == 304
    assert site({"static/later.js": "1;"}).get("/", headers=cached).status_code == 200


@pytest.mark.parametrize("changed", ["static/later.js", "static/new.svg", "templates/missing.html"])
def test_an_upgrade_refuses_the_addresses_of_the_old_files(site, changed):
    old, new = site(), site({changed: "changed"})
    module = static_root(old) + "pages/play.js"
    assert old.get(module).status_code == 200
    refusal = new.get(module)
    assert (refusal.status_code, refusal.headers["cache-control"]) == (404, "no-cache")


def test_a_module_is_cached_for_good_and_comes_without_comments(site):
    client = site()
    module = client.get(static_root(client) + "pages/play.js")
    assert module.headers["cache-control"] == "max-age=31536000, immutable"
    assert module.headers["content-type"] == "text/javascript"
    assert module.headers["x-content-type-options"] == "nosniff"
    assert module.text.startswith("\nimport")


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br", "gzip"),
        ("br, GZIP; q=0.5", "gzip"),
        ("*", "gzip"),
        ("", None),
        ("identity", None),
        ("gzip;q=0, *", None),
    ],
)
def test_files_are_gzipped_for_those_who_accept_it(site, accepted, encoding):
    client = site()
    url = static_root(client) + "look.css"
    response = client.get(url, headers={"accept-encoding": accepted})
    assert response.headers.get("content-encoding") == encoding
    assert response.headers["vary"] == "accept-encoding"
    assert response.text == "p { color: red }\n" * 40


@pytest.mark.parametrize("path", ["/nowhere", "{}gone.js", "{}", "{}%2e%2e/templates/play.html"])
def test_an_unknown_address_gets_the_missing_page(site, path):
    client = site()
    response = client.get(path.format(static_root(client)))
    assert (response.status_code, response.text) == (404, "Nothing for None. Try /")


@pytest.mark.parametrize("path", ["/", "/nowhere"])
def test_pages_allow_nothing_inline_and_no_other_origin(site, path):
    headers = site().get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy.pop("default-src") == policy.pop("frame-ancestors") == "'none'"
    assert policy.pop("base-uri") == "'none'"
    assert policy.pop("img-src") == "'self' data:"
    assert set(policy.values()) == {"'self'"}
    assert headers["referrer-policy"] == "no-referrer"


def test_the_health_check_names_the_release_that_the_pages_use(site):
    client = site()
    release = client.get("/healthz").json()["release"]
    assert static_root(client) == f"/static/{release}/"


def test_the_service_worker_changes_exactly_when_the_release_does(site):
    clients = site(), site(), site({"static/later.js": "1;"})
    old, same, new = [client.get("/service-worker.js").text for client in clients]
    assert old == same != new


@pytest.mark.parametrize(
    ("path", "location"),
    [
        ("/daily/", "/daily"),
        ("/daily/?day=2026-01-02&a=%26", "/daily?day=2026-01-02&a=%26"),
        ("/race/BCDFGH/", "/race/BCDFGH"),
        ("/race/a%3Fb/", "/race/a%3Fb"),
        ("/nowhere/", None),
        ("http://localhost//mines.example/", None),
    ],
)
def test_a_last_slash_is_dropped_without_naming_a_scheme_or_host(site, path, location):
    response = site().get(path, follow_redirects=False)
    assert response.headers.get("location") == location
    assert response.status_code == (307 if location else 404)
