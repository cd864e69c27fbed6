"""The browser's own storage and syncing, under Node, against real servers."""

import os
import socket
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from sqlalchemy import delete, insert

from minewise.store.sql.database import Database
from minewise.store.sql.schema import events, pushes
from tests.profiles.members import every_row, profile_host


def restore(host, rows):
    def write(connection):
        for table in (events, pushes):
            connection.execute(delete(table))
            if rows[table.name]:
                connection.execute(insert(table), [row._asdict() for row in rows[table.name]])

    with closing(Database(host.place)) as database:
        database.write(write)


def run_devices(host, program, *arguments):
    """Does to the server what the program asks for meanwhile."""
    ours, theirs = socket.socketpair()
    command = ["node", Path(__file__).with_name("devices") / program, *arguments]
    environment = os.environ | {"SERVER": host.url, "HOST_PIPE": str(theirs.fileno())}
    with ours, TemporaryFile("w+") as output:
        with theirs:
            streams = {"stdout": output, "stderr": output, "pass_fds": [theirs.fileno()]}
            process = subprocess.Popen(command, env=environment, **streams)
        with process, ours.makefile() as wishes:
            for wish in map(str.strip, wishes):
                if wish == "back-up":
                    saved = every_row(host)
                elif wish == "restore":
                    restore(host, saved)
                else:
                    host.kill()
                    host.start()
                ours.sendall(b"done\n")
        output.seek(0)
        assert process.returncode == 0, output.read()


def test_what_linked_devices_do(tmp_path):
    with profile_host(tmp_path) as host:
        run_devices(host, "scenarios.mjs")


def test_three_devices_end_with_the_same_progress_whatever_fails(host):
    seed = "sqlite" if isinstance(host.place, Path) else "postgresql"
    run_devices(host, "simulation.mjs", seed, "200")
