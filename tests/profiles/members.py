"""Real servers with profiles, and devices that call them."""

from contextlib import closing
from dataclasses import dataclass

from sqlalchemy import select

from minewise.store.sql.database import Database
from minewise.store.sql.schema import metadata
from tests.race_server.hosts import Host
from tests.serving import web


def profile_host(folder, database_url=None, redis_server=None, options=None, **settings):
    options = {"profiles": True, "database": database_url} | (options or {})
    host = Host(folder, redis_server, options=options, **settings)
    host.place = database_url or folder / "profiles.sqlite3"
    return host


def every_row(host):
    """By table, read behind the server's back."""

    def read(connection):
        return {name: connection.execute(select(it)).all() for name, it in metadata.tables.items()}

    with closing(Database(host.place)) as database:
        return database.read(read)


@dataclass
class Member:
    """A linked device, or with no secret a stranger."""

    url: str
    secret: str = ""
    device: str = ""
    profile: int = 0
    name: str = ""
    recovery_key: str = ""

    def request(self, method, path, body=None, **headers):
        shown = {"authorization": f"Bearer {self.secret}"} if self.secret else {}
        return web.request(method, self.url + path, json=body, headers=shown | headers)

    def get(self, path=""):
        return self.request("GET", f"/api/profile{path}")

    def post(self, action, **body):
        return self.request("POST", f"/api/profile/{action}", body)

    def link(self):
        return self.post("link").json()["url"].partition("#link=")[2]

    def another_device(self, label="Laptop"):
        return admitted(self.url, "join", secret=self.link(), label=label)


def admitted(url, action, **body):
    told = Member(url).post(action, **body).raise_for_status().json()
    return Member(url, recovery_key=told.pop("recoveryKey", ""), **told)


def new_member(url, name="Ada", label="Phone"):
    return admitted(url, "create", name=name, label=label)
