"""Two computers on a network of their own: network namespaces, joined by a veth pair.

Nothing is added to this machine's own network, so any number of these can exist at once.
"""

import secrets
import shlex
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

from tests.browser.launch import FLAGS, SHELL_FLAGS
from tests.installed import chromium_path


@dataclass
class Computer:
    name: str
    address: str

    @property
    def prefix(self):
        """What makes a command run on this computer."""
        return "ip", "netns", "exec", self.name

    def launch(self, chromium, folder):
        """A browser there. Playwright speaks to it through pipes, which need no network."""
        shell = shutil.which("chromium-headless-shell")
        script = folder / self.name
        command = shlex.join([*self.prefix, shell or chromium_path()])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o700)
        return chromium.launch(executable_path=script, args=[*FLAGS, *SHELL_FLAGS * bool(shell)])


@contextmanager
def two_computers():
    if not shutil.which("ip"):
        pytest.skip("Network namespaces need Linux, and its package iproute2.")
    stem = f"minewise-{secrets.token_hex(4)}"
    one, two = Computer(f"{stem}-1", "192.0.2.1"), Computer(f"{stem}-2", "192.0.2.2")
    with ExitStack() as cleaning:
        try:
            for computer in (one, two):
                _ip(f"netns add {computer.name}")
                cleaning.callback(_ip, f"netns delete {computer.name}")
            _ip(f"-n {one.name} link add lan type veth peer name lan netns {two.name}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"No network namespace can be made here (it takes root): {error.stderr}")
        for computer, gateway in ((one, two), (two, one)):
            _ip(f"-n {computer.name} address add {computer.address}/24 dev lan")
            # An IPv6 address that appears later would make the browser drop its requests.
            _ip(f"-n {computer.name} link set lan addrgenmode none", check=False)
            _ip(f"-n {computer.name} link set lan up")
            _ip(f"-n {computer.name} link set lo up")
            _ip(f"-n {computer.name} route add default via {gateway.address}")
        yield one, two


def _ip(arguments, check=True):
    subprocess.run(["ip", *arguments.split()], check=check, capture_output=True, text=True)
