"""What a programmer meets first, slips included."""

import json
import os
import signal
import subprocess

import httpx
import pytest

from minewise import Game, InputError, Layout, Size, best_move, explain, no_guess_field, solve
from tests.cli.commands import output_of
from tests.race_server.hosts import free_port, until
from tests.serving import MINEWISE, environment, web


def test_a_generated_fields_json_makes_a_game():
    field = json.loads(output_of("generate", "beginner", "--json", "--seed", "a"))
    game = Game.from_layout(Layout(Size.parse("beginner"), field["mine_cells"]))
    assert game.reveal(*field["start"]).opened
    assert game.layout.bbbv == field["bbbv"]


def test_a_slip_is_named():
    game = Game(Size.parse("beginner"), "a")
    for ask in (solve, explain, best_move):
        with pytest.raises(TypeError, match=r"game\.position, not Game"):
            ask(game)
    with pytest.raises(TypeError, match=r"Size\.parse"):
        no_guess_field("expert", "a")
    with pytest.raises(InputError, match="reveal, flag or chord"):
        game.play("dig", 0, 0)


def test_help_has_its_short_option():
    assert "selfplay" in output_of("-h")
    assert "--mines" in output_of("solve", "-h")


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
