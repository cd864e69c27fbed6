import re

import pytest

pytestmark = pytest.mark.anyio


async def static_root(client):
    return re.search(r"/static/\w+/", (await client.get("/")).text)[0]


async def test_a_page_preloads_its_whole_import_graph_but_no_dynamic_import(site):
    page = await site().get("/")
    preloads = re.findall(r'href="/static/\w+/(.*?)"', page.text)
    assert preloads == ["pages/play.js", "field/draw.js", "field/cell.js"]


async def test_an_import_of_a_missing_module_names_both_files(site):
    with pytest.raises(FileNotFoundError, match=r"field/draw\.js imports \./gone\.js"):
        await site({"static/field/draw.js": 'import "./gone.js";'}).get("/")


async def test_values_in_a_template_stay_text(site):
    assert "&lt;b&gt;" in (await site().get("/")).text


async def test_a_page_is_the_same_whatever_the_query(site):
    assert (await site().get("/?seed=<b>x")).content == (await site().get("/")).content


async def test_a_page_is_sent_again_only_after_an_upgrade(site):
    page = await site().get("/")
    cached = {"if-none-match": page.headers["etag"]}
    assert page.headers["cache-control"] == "no-cache"
    assert (await site().get("/", headers=cached)).status_code == 304
    assert (await site({"static/later.js": "1;"}).get("/", headers=cached)).status_code == 200


@pytest.mark.parametrize("changed", ["static/later.js", "static/new.svg", "templates/missing.html"])
async def test_an_upgrade_refuses_the_addresses_of_the_old_files(site, changed):
    old, new = site(), site({changed: "changed"})
    module = await static_root(old) + "pages/play.js"
    assert (await old.get(module)).status_code == 200
    refusal = await new.get(module)
    assert (refusal.status_code, refusal.headers["cache-control"]) == (404, "no-cache")


async def test_a_module_is_cached_for_good_and_comes_without_comments(site):
    client = site()
    module = await client.get(await static_root(client) + "pages/play.js")
    assert module.headers["cache-control"] == "max-age=31536000, immutable"
    assert module.headers["content-type"] == "text/javascript; charset=utf-8"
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
async def test_files_are_gzipped_for_those_who_accept_it(site, accepted, encoding):
    client = site()
    url = await static_root(client) + "look.css"
    response = await client.get(url, headers={"accept-encoding": accepted})
    assert response.headers.get("content-encoding") == encoding
    assert response.headers["vary"] == "accept-encoding"
    assert response.text == "p { color: red }\n" * 40


@pytest.mark.parametrize("path", ["/nowhere", "{}gone.js", "{}", "{}%2e%2e/templates/play.html"])
async def test_an_unknown_address_gets_the_missing_page(site, path):
    client = site()
    response = await client.get(path.format(await static_root(client)))
    assert (response.status_code, response.text) == (404, "Nothing for None. Try /")


@pytest.mark.parametrize("path", ["/", "/nowhere"])
async def test_pages_allow_nothing_inline_and_no_other_origin(site, path):
    headers = (await site().get(path)).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy.pop("default-src") == policy.pop("frame-ancestors") == "'none'"
    assert policy.pop("base-uri") == "'none'"
    assert policy.pop("img-src") == "'self' data:"
    assert set(policy.values()) == {"'self'"}
    assert headers["referrer-policy"] == "no-referrer"
