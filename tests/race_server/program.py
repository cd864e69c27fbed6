"""What runs in a process that launch.py has started."""

import json
import os
import sys
from pathlib import Path


def serve(setup, port, announce):
    # Imported here, since each of the server's workers imports this module again.
    from minewise.race import Timing
    from minewise.server.options import Options
    from minewise.server.startup import network, running

    typed = {"data_dir": Path(setup["data_dir"]), "timing": Timing(**setup["timing"])}
    sockets = network.listen("localhost", port)
    url = f"http://localhost:{sockets[0].getsockname()[1]}"
    running.run(sockets, Options(**setup | typed), lambda: announce(url))


def serve_forked(setup, port, ready, log):
    if log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    serve(setup, port, ready.send)


def _greet(url):
    print(f"Minewise is running at {url}\nPress Ctrl-C to stop.", flush=True)


if __name__ == "__main__":
    serve(json.loads(sys.argv[1]), int(sys.argv[2]), _greet)
