"""A host's device coach of a few bytes, for tests of the download. It cannot be run."""

import json
import re
from urllib.request import urlopen

KEEP, REMOVE = "Keep the coach offline", "Remove the coach"


class SmallCoach:
    def __init__(self, player, url):
        self.player = player
        self.release = re.search(r"/static/(\w+)/", urlopen(url).read().decode())[1]
        self.files = {"runtime": "r1", "kernel": "k1", "sources": "s1"}
        self.manifest = None
        """Sent in place of the files' own."""
        self.faults = {}
        """By a file's name, what to do with its route in place of answering."""
        self.fetched = []
        player.page.context.route("**/device/**", self._answer)

    def _answer(self, route):
        path = route.request.url.partition("/device/")[2]
        if "/static/" in route.request.url:
            return route.fallback()
        if path == "manifest.json":
            return route.fulfill(body=json.dumps(self.manifest or self._ready()))
        content, name = path.split("/")
        self.fetched.append(content)
        if name in self.faults:
            return self.faults[name](route)
        return route.fulfill(body=content)

    def _ready(self):
        files = [
            {"name": name, "url": f"{content}/{name}", "bytes": len(content), "wireBytes": 2e6}
            for name, content in self.files.items()
        ]
        return {"state": "ready", "id": str(self.files), "release": self.release, "files": files}

    @property
    def stored(self):
        """The contents of the files that the browser holds."""
        urls = self.player.page.evaluate("""async () =>
          (await (await caches.open("minewise.coach/")).keys()).map(({ url }) => url)""")
        return {url.split("/")[-2] for url in urls if "/kept/" not in url}

    def keep(self):
        self.player.visit("/settings")
        self.player.press(KEEP)
        says(self.player, "The coach works offline")


def says(player, words):
    player.page.get_by_role("region", name="Offline").get_by_text(words).wait_for()
