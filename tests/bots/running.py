"""The real command, rooms for it to join, and the processes of its bots."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.race_server.hosts import until
from tests.race_server.racer import Racer

SAMPLES = Path(__file__).with_name("sample_bots.py")


def sample(function):
    return f"{SAMPLES}:{function}"


@contextmanager
def running(*command, cwd=None):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        list(map(str, command)),
        cwd=cwd,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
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


def hung_processes(folder, bots=1):
    """Once that many bots hang: their ids, and those of the processes that they started."""

    def ids():
        found = [int(word) for file in folder.glob("*.pids") for word in file.read_text().split()]
        return len(found) >= 2 * bots and found

    return until(ids)


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
