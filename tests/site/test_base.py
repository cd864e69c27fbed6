"""A site that stands under a path."""

import json
import re

from minewise.site import build_site


def test_every_address_in_the_site_starts_with_its_base():
    site = build_site(base="/games/mines/")
    html = [
        each.plain.decode()
        for each in (*site.pages.values(), site.not_found)
        if each.media_type == "text/html"
    ]
    addresses = {found for page in html for found in re.findall(r'(?:href|src)="(/[^"]*)"', page)}
    manifest = json.loads(site.pages["/manifest.webmanifest"].plain)
    addresses |= {manifest["start_url"], manifest["scope"], manifest["icons"][0]["src"]}
    assert {"/games/mines/", "/games/mines/daily", "/games/mines/learn#start"} <= addresses
    assert [each for each in addresses if not each.startswith("/games/mines/")] == []
