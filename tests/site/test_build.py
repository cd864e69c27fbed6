"""The real site, built with no server."""

import json
import re
import subprocess
import sys

from minewise.site import build_site


def test_the_site_holds_every_file_that_its_pages_and_manifest_name():
    site = build_site()
    addresses = {*site.pages, *map(site.release.url, site.release.assets)}
    html = [page for page in site.pages.values() if page.media_type == "text/html"]
    text = b"".join(page.plain for page in (*html, site.not_found)).decode()
    named = set(re.findall(r'(?:href|src)="(/[^"#?]*)', text))
    icons = json.loads(site.pages["/manifest.webmanifest"].plain)["icons"]
    assert {"/daily", site.release.url("pages/play.js")} <= named
    assert named | {icon["src"] for icon in icons} <= addresses


def test_building_the_site_loads_no_server():
    script = "import sys, minewise.site as site; site.build_site(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "jinja2" in loaded
    assert not loaded & {"minewise.server", "sqlite3", "starlette", "uvicorn"}


def test_without_profiles_the_menu_offers_none_and_the_address_says_why():
    usual, off, exported = (
        build_site(),
        build_site(has_profiles=False),
        build_site(has_server=False),
    )
    for path in ("/profile", "/leaderboard"):
        link = f'href="{path}'.encode()
        assert link in usual.pages["/"].plain
        for site, why in ((off, b"switched off"), (exported, b"need a Minewise server")):
            assert not any(link in page.plain for page in site.pages.values())
            assert why in site.pages[path].plain
    # Or a browser that keeps the pages would never hear of the switch.
    assert usual.pages["/service-worker.js"] != off.pages["/service-worker.js"]


def tabs_of(site, path):
    html = site.pages[path].plain.decode()
    tabs = "".join(re.findall(r'<nav class="section-tabs".*?</nav>', html, re.DOTALL))
    return re.findall(r">(\w+)</a>", tabs)


def test_tabs_lead_through_a_section_that_has_more_than_one_page():
    usual, off = build_site(), build_site(has_profiles=False)
    assert tabs_of(usual, "/") == tabs_of(usual, "/daily") == tabs_of(usual, "/review") == []
    assert tabs_of(usual, "/leaderboard") == ["Race", "Ranks"]
    assert tabs_of(usual, "/train") == ["Learn", "Train", "Analyse"]
    assert tabs_of(usual, "/settings") == ["Stats", "Profile", "Settings"]
    assert tabs_of(off, "/settings") == ["Stats", "Settings"]
    assert tabs_of(off, "/race") == []
