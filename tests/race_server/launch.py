"""Two ways to start a server with options that the command does not offer."""

import json
import multiprocessing
import socket
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import PIPE

from tests.race_server import program
from tests.serving import PATIENCE_SECONDS, Server, serving

ROOT = Path(__file__).parents[2]

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.race_server.preloaded"])


def afresh(setup, port, stderr, checkout=ROOT):
    """In a new Python, so that its memory can be measured, and from the code in `checkout`."""
    command = (sys.executable, "-m", program.__name__, json.dumps(setup), str(port))
    return serving(command=command, cwd=ROOT, stderr=stderr, PYTHONPATH=str(checkout / "src"))


@contextmanager
def forked(setup, port, stderr):
    """From a process that has done the slow part of a start. `stderr` is None or PIPE."""
    with ExitStack() as stack:
        ready, announcing = map(stack.enter_context, _FORKS.Pipe(duplex=False))
        log, logging = map(stack.enter_context, socket.socketpair())
        arguments = [setup, port, announcing, logging if stderr == PIPE else None]
        process = _FORKS.Process(target=program.serve_forked, args=arguments)
        process.start()
        stack.callback(_stop, process)
        announcing.close()
        logging.close()
        process.stderr = stack.enter_context(log.makefile(encoding="utf-8"))
        assert ready.poll(PATIENCE_SECONDS), "The server did not start."
        yield Server(process, ready.recv(), greeting="")


def _stop(process):
    process.terminate()
    process.join(10)
    process.kill()
    process.join()
