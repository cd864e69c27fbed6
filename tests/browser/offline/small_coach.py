"""A host whose device coach is a few bytes, for tests of the download. That coach cannot be run.

It passes all other requests on to a real server. A route in the browser would do as well, but
turns the browser's cache off, and so doubles the cost of each visit.
"""

import json
import re
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import urlopen

KEEP, REMOVE = "Keep the coach offline", "Remove the coach"


@contextmanager
def host_in_front_of(server_url):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as host:
        host.url = f"http://localhost:{host.server_port}"
        host.behind = server_url.removeprefix("http://")
        host.release = re.search(r"/static/(\w+)/", urlopen(server_url).read().decode())[1]
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.path.startswith("/device/"):
            self._pass_on()
        elif body := self.server.coach.answer(self.path.removeprefix("/device/")):
            self._send(200, [("Content-Length", len(body))], body.encode())

    def do_POST(self):
        self._pass_on(self.rfile.read(int(self.headers["Content-Length"])))

    def _pass_on(self, body=None):
        with closing(HTTPConnection(self.server.behind)) as server:
            server.request(self.command, self.path, body, dict(self.headers))
            answer = server.getresponse()
            self._send(answer.status, answer.getheaders(), answer.read())

    def _send(self, status, headers, body):
        with suppress(ConnectionError):  # The page was left meanwhile.
            self.send_response_only(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)


class SmallCoach:
    def __init__(self, player, host):
        self.player = player
        self.release = host.release
        self.files = {"runtime": "r1", "kernel": "k1", "sources": "s1"}
        self.manifest = None
        """Sent in place of the files' own."""
        self.reachable = True
        self.faults = {}
        """By a file's name, what is sent in its place. With None the connection is cut."""
        self.kernel_may_go = threading.Event()
        self.kernel_may_go.set()
        self.fetched = []
        host.coach = self

    def answer(self, path):
        if not self.reachable:
            return None
        if path == "manifest.json":
            return json.dumps(self.manifest or self._ready())
        content, name = path.split("/")
        self.fetched.append(content)
        if name == "kernel":
            self.kernel_may_go.wait()
        return self.faults.get(name, content)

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
