"""The set-up of docs/hosting.md, read from that page, with only its ports and paths changed."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.race_server.hosts import free_port, until
from tests.race_server.launch import ROOT
from tests.serving import environment

_CERTIFY = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out fullchain.pem -days 1 "
    "-subj /CN=mines.example -addext subjectAltName=IP:127.0.0.1"
)
_BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@dataclass
class Hosted:
    url: str
    certificate: Path
    redis_url: str
    servers: list[subprocess.Popen]


@contextmanager
def hosted(folder, log):
    """Redis, two servers and nginx with TLS, all on loopback. They write their logs to `log`."""
    redis, first, second, front = (free_port() for _ in range(4))
    page = (ROOT / "docs/hosting.md").read_text()
    for theirs, ours in {
        "6379": redis,
        "8651": first,
        "8652": second,
        "redis-server ": f"redis-server --port {redis} ",
        "listen 443": f"listen 127.0.0.1:{front}",
        "/etc/ssl/mines.example": folder,
        "https://mines.example": f"https://127.0.0.1:{front}",
    }.items():
        page = page.replace(theirs, str(ours))
    script = re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1].splitlines()
    block = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
    buffers = "".join(f"{name}_temp_path {folder}/{name};" for name in _BUFFERS)
    folder.chmod(0o755)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {buffers} {block} }}"
    )
    subprocess.run(_CERTIFY.split(), cwd=folder, capture_output=True, check=True)
    exports = "; ".join(line for line in script if line.startswith("export"))
    commands = [line.removesuffix(" &") for line in script if line.endswith("&")]
    commands.append(f"nginx -e stderr -c {folder}/nginx.conf")
    variables = environment(PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    with ExitStack() as stack:
        processes = []
        for command, port in zip(commands, (redis, first, second, front), strict=True):
            shell = ["sh", "-c", f"{exports}; exec {command}"]
            process = subprocess.Popen(shell, cwd=folder, env=variables, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.terminate)
            processes.append(process)
            until(lambda port=port: _listens(port), 120)
        url, redis_url = f"https://127.0.0.1:{front}", f"redis://127.0.0.1:{redis}"
        yield Hosted(url, folder / "fullchain.pem", redis_url, processes[1:3])


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
