"""The real `minewise join`, and rooms for it to join."""

import json
import subprocess
import sys
from contextlib import contextmanager

from tests.race_server.hosts import until
from tests.race_server.racer import Racer


@contextmanager
def running(*command, cwd=None):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(list(map(str, command)), cwd=cwd, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def minewise(*arguments, cwd=None):
    return running(sys.executable, "-m", "minewise", *arguments, cwd=cwd)


def link(racer):
    return f"{racer.host.url.rstrip('/')}/race/{racer.code}"


def joining(racer, bot, *options, cwd=None):
    return minewise("join", link(racer), bot, *options, cwd=cwd)


def ended(process):
    """Its lines of JSON and its remarks, once it has ended well."""
    output, remarks = process.communicate(timeout=60)
    assert process.returncode == 0, remarks
    return list(map(json.loads, output.splitlines())), remarks


def opened(host, opponent, **hello):
    person = Racer(host, opponent=opponent, name="Ada", **hello)
    person.reach("waiting")
    return person


def players(person):
    return person.latest.get("roster", {}).get("players", [])


def start_round(person):
    """Once a second player is seated."""
    until(lambda: sum(each["connected"] for each in players(person)) == 2)
    number = person.view["round"] + 1
    person.send(type="start")
    person.wait(lambda view: view["round"] == number and view["phase"] != "countdown")


def resign(person):
    person.send(type="resign", round=person.view["round"])
