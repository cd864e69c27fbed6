import http.server
import os
import select
import signal
import socket
import subprocess
import threading
from importlib.metadata import version
from unittest.mock import patch

import httpx
import pytest
import segno
from typer.testing import CliRunner

from minewise.cli import app
from minewise.server.startup import network, running
from tests.cli.commands import refusal
from tests.race_server.hosts import free_port, until
from tests.serving import MINEWISE, environment, serving, web


def minewise(*arguments, **variables):
    return subprocess.run(
        [*MINEWISE, *arguments],
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=60,
    )


def health(url):
    return web.get(f"{url}/healthz").json()["name"]


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.fixture
def browser(tmp_path):
    """Variables that make a script the default browser, and a call that waits for its address."""
    pipe, script = tmp_path / "opened", tmp_path / "browser"
    os.mkfifo(pipe)
    script.write_text(f'#!/bin/sh\nprintf %s "$1" > "{pipe}"\n')
    script.chmod(0o755)
    with pipe.open("r+b", buffering=0) as opened:

        def address():
            assert select.select([opened], [], [], 30)[0], "No browser was opened."
            return opened.read(1024).decode()

        yield {"BROWSER": str(script), "MINEWISE_NO_BROWSER": "0"}, address


@pytest.fixture
def announce(monkeypatch):
    """Runs `serve` with no socket but a free loopback one; gives what it asked for and said."""

    def run(*arguments, lan=None):
        asked = []
        with socket.create_server(("127.0.0.1", 0)) as listener:
            monkeypatch.setattr(network, "listen", lambda *where: asked.extend(where) or [listener])
            monkeypatch.setattr(network, "lan_address", lambda: lan)
            monkeypatch.setattr(running, "run", lambda _sockets, _options, on_ready: on_ready())
            unset = {"MINEWISE_HOST": None, "MINEWISE_PORT": None}
            result = CliRunner().invoke(app, ["serve", "--no-browser", *arguments], env=unset)
            return tuple(asked), listener.getsockname()[1], result.stdout

    return run


def test_the_default_address_is_localhost_8642(announce):
    asked, _, said = announce(lan="192.168.1.20")
    assert asked == ("localhost", 8642)
    assert "phone" not in said


def test_localhost_means_loopback_only():
    sockets = network.listen("localhost", 0)
    addresses = [listener.getsockname()[0] for listener in sockets]
    for listener in sockets:
        listener.close()
    assert addresses == (["127.0.0.1", "::1"] if has_ipv6() else ["127.0.0.1"])


def test_both_meanings_of_localhost_answer(server_url):
    for address in ["127.0.0.1", "[::1]"] if has_ipv6() else ["127.0.0.1"]:
        assert health(server_url.replace("localhost", address)) == "minewise"


def test_listening_everywhere_shows_a_phone_its_address_and_qr_code(announce, capsys):
    _, port, said = announce("--host", "0.0.0.0", lan="192.168.1.20")
    segno.make_qr(f"http://192.168.1.20:{port}").terminal(compact=True, border=2)
    assert f"running at http://localhost:{port}\n" in said
    assert f"open http://192.168.1.20:{port}\n{capsys.readouterr().out}" in said


def test_listening_everywhere_with_no_network_says_so(announce):
    assert "No network was found" in announce("--host", "0.0.0.0")[2]


def test_starting_opens_the_browser(browser):
    variables, opened = browser
    with serving(**variables) as server:
        assert opened() == server.url


def test_a_second_start_opens_the_one_that_is_running(server_url, browser):
    variables, opened = browser
    result = minewise("--port", server_url.rpartition(":")[2], **variables)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == f"Minewise is already running at {server_url}\n"
    assert opened() == server_url


@pytest.mark.parametrize("reply", [b'HTTP/1.0 200 OK\r\n\r\n{"name": "other"}', b"not HTTP\r\n"])
def test_another_program_on_the_port_is_reported_with_the_way_out(reply):
    class Stranger(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(reply)

    with http.server.HTTPServer(("127.0.0.1", 0), Stranger) as stranger:
        threading.Thread(target=stranger.serve_forever, args=[0.01], daemon=True).start()
        result = minewise(MINEWISE_PORT=str(stranger.server_port))
        stranger.shutdown()
    assert (result.returncode, result.stdout) == (2, "")
    assert f"Another program is using port {stranger.server_port}" in result.stderr
    assert "--port" in result.stderr


def test_ctrl_c_ends_it_quietly_and_frees_the_port_though_a_browser_is_connected():
    with serving(stderr=subprocess.PIPE) as server, httpx.Client(trust_env=False) as client:
        client.get(f"{server.url}/healthz")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert server.process.stderr.read() == ""
    with serving("serve", "--port", str(server.port)) as again:
        assert health(again.url) == "minewise"


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        (["--port", "70000"], {}, "65535"),
        ([], {"MINEWISE_PORT": "high"}, "MINEWISE_PORT"),
        ([], {"MINEWISE_HOST": "\x1b[2J..x"}, r"'\x1b[2J..x', port 0: there is no such host"),
        (["--redis", "localhost:6379"], {}, "--redis needs a URL"),
        (["--redis", "redis://localhost?pasword=x"], {}, "a parameter that redis-py does not know"),
        (["profiles"], {}, "See `minewise profiles --help`."),
        (["--public-url", "https://mines.example/play"], {}, "no path"),
        (["--trusted-proxies", "nginx"], {}, "'nginx'"),
        (["--colour"], {}, "--colour"),
        (["dance"], {}, "dance"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(arguments, variables, cause):
    # With `run` gone, input that is wrongly accepted fails the test and does not serve for ever.
    with patch.dict(os.environ, environment(**variables), clear=True), patch.object(running, "run"):
        assert cause in refusal(*arguments)


def test_the_version_is_shown_without_loading_the_server():
    result = minewise("--version", PYTHONPROFILEIMPORTTIME="1")
    assert result.stdout.startswith(f"minewise {version('minewise')} (solver ")
    assert "minewise.cli.serve" in result.stderr
    assert not any(heavy in result.stderr for heavy in ("uvicorn", "starlette", "jinja2", "segno"))


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("https://BÜCHER.example:8443/", "https://xn--bcher-kva.example:8443"),
        ("http://My_Host:80", "http://my_host"),
        ("http://[::1]:90", "http://[::1]:90"),
    ],
)
def test_the_public_url_is_spelled_as_a_browser_spells_it(monkeypatch, given, origin):
    served = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setattr(network, "listen", lambda *_: [listener])
        monkeypatch.setattr(running, "run", lambda _sockets, options, _: served.append(options))
        CliRunner().invoke(app, ["serve", "--no-browser", "--public-url", given])
    assert [options.public_url for options in served] == [origin]


def test_a_server_whose_greeting_nobody_reads_serves_quietly(tmp_path):
    def answers():
        try:
            return web.get(f"http://127.0.0.1:{port}/healthz").is_success
        except httpx.TransportError:
            return server.poll() is not None

    port, (reading, writing) = free_port(), os.pipe()
    os.close(reading)
    with subprocess.Popen(
        [*MINEWISE, "--port", str(port), "--data-dir", tmp_path],
        env=environment(),
        stdout=writing,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        os.close(writing)
        try:
            until(answers, 120)
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == (b"", 0)
