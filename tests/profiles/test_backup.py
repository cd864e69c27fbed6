"""A backup of a running server, made and restored as docs/hosting.md says."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

from tests.installed import postgres_path
from tests.profiles.members import admitted, every_row, new_member, profile_host


def run(name, *arguments):
    subprocess.run([postgres_path(name), *arguments], check=True)


def check_a_restore(host, back_up, restore):
    ada = new_member(host.url)
    backed_up = every_row(host)
    back_up()
    later = new_member(host.url, "Bo")
    host.kill()
    restore()
    host.start()
    assert every_row(host) == backed_up
    assert (ada.get().json()["name"], later.get().status_code) == ("Ada", 401)
    assert admitted(host.url, "recover", secret=ada.recovery_key).profile == ada.profile


def test_sqlite(tmp_path):
    backup = tmp_path / "backup.sqlite3"

    def back_up():
        with closing(sqlite3.connect(host.place)) as database:
            database.execute("VACUUM INTO ?", [str(backup)])

    def restore():
        for file in tmp_path.glob("profiles.sqlite3*"):
            file.unlink()
        shutil.copy(backup, host.place)

    with profile_host(tmp_path) as host:
        check_a_restore(host, back_up, restore)


def test_postgresql(tmp_path, postgres):
    url, backup = postgres.new_database(), tmp_path / "backup.dump"

    def restore():
        for name in ("dropdb", "createdb"):
            run(name, f"--maintenance-db={postgres.url('postgres')}", url.rpartition("/")[2])
        run("pg_restore", "--no-owner", "--single-transaction", f"--dbname={url}", backup)

    with profile_host(tmp_path, url) as host:
        check_a_restore(host, lambda: run("pg_dump", "--format=custom", "-f", backup, url), restore)
