"""Each way to install serves the whole game. These tests need the package index.

Compiling is slow, so only the wheel is compiled. The other installs find no C compiler. The wheel
takes the device coach's parts from the cache, and the install from Git finds no npm to build them.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from minewise.site.release import Release
from tests.serving import serving, web

WEB = "src/minewise/web"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", str(tmp_path / "absent-compiler"))


@pytest.fixture
def hasty_compiler(monkeypatch, tmp_path):
    """The real compiler, without optimisation. The last flag counts, so CFLAGS would not do."""
    real = os.environ.get("CC") or sysconfig.get_config_var("CC")
    if not shutil.which(real.split()[0]):
        pytest.skip("There is no C compiler.")
    compiler = tmp_path / "hasty-compiler"
    compiler.write_text(f'#!/bin/sh\nexec {real} "$@" -O0\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result


def assert_serves(release, command, cwd):
    # The release's name is a hash of every template and file, so none can be missing.
    with serving(command=[command], cwd=cwd, MINEWISE_NO_PROFILES="0") as server:
        assert release.url("pages/play.js") in web.get(server.url).text
        # Alembic reads the migrations as files, so no import would miss them.
        assert web.post(f"{server.url}/api/profile/create", json={"name": "Ada"}).is_success


def assert_solves(command, build):
    assert f"(solver {build}" in run(command, "--version").stdout
    answer = json.loads(run(command, "solve", "--json", "-", input="4x1x1\nH1HH\n").stdout)
    assert answer["probabilities"] == [[0.5, None, 0.5, 0]]


def install(folder, *arguments):
    """Install into a new environment that borrows our dependencies, but not our Minewise."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(str(Path(httpx.__file__).parents[1]))
    python = folder / "bin/python"
    run(*PIP, "--python", python, "install", "--no-deps", "--no-compile", *arguments)
    return folder / "bin/minewise"


def empty_cache(monkeypatch, folder):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
    if sys.platform == "darwin":
        monkeypatch.setenv("HOME", str(folder))


def device_manifest(command, cwd):
    with serving(command=[command], cwd=cwd, MINEWISE_NO_DEVICE_COACH="0") as server:
        return web.get(f"{server.url}/device/manifest.json").json()


@pytest.mark.usefixtures("hasty_compiler", "device_parts")
def test_a_wheel_holds_the_compiled_solver_and_the_device_coach(checkout, tmp_path, monkeypatch):
    release = Release(checkout / WEB)
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", checkout, cwd=tmp_path)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("*.whl")
    command = install(tmp_path / "environment", wheel)
    assert_serves(release, command, tmp_path)
    assert_solves(command, "compiled")
    empty_cache(monkeypatch, tmp_path)
    assert "Device coach: ready" in run(command, "--version").stdout
    assert device_manifest(command, tmp_path)["state"] == "ready"


@pytest.mark.usefixtures("no_compiler")
def test_an_install_from_git_with_no_compiler_or_npm_serves_and_says_so(
    checkout, tmp_path, monkeypatch
):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(tmp_path / "tools"))
    empty_cache(monkeypatch, tmp_path)
    release = Release(checkout / WEB)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in ("init", "add .", "commit -m Copy"):
        run(*git, *step.split(), cwd=checkout)
    command = install(tmp_path / "environment", "--no-build-isolation", f"git+{checkout.as_uri()}")
    shutil.rmtree(checkout)
    assert_serves(release, command, tmp_path)
    assert_solves(command, "interpreted")
    advice = "npm was not found. Install Node.js"
    assert advice in run(command, "--version").stdout
    assert advice in device_manifest(command, tmp_path)["reason"]


@pytest.mark.usefixtures("no_compiler")
def test_play_installs_once_and_again_when_the_source_changes(checkout, tmp_path):
    """These builds are isolated, so they also show that the build requirements are complete.

    Under scripts/test they find uv, which takes a third of pip's time.
    """
    play, extra = checkout / "scripts/play", checkout / WEB / "static/extra.css"
    extra.write_text("p { color: red }")
    assert_serves(Release(checkout / WEB), play, tmp_path)

    second = run(play, "--version")
    assert second.stdout.startswith("minewise ")
    assert second.stderr == ""

    extra.unlink()
    assert_serves(Release(checkout / WEB), play, tmp_path)


def test_play_without_a_recent_python_says_what_it_needs(checkout, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("cat", "cksum", "dirname", "find", "rm", "sort"):
        (tools / tool).symlink_to(shutil.which(tool))
    play = [checkout / "scripts/play"]
    result = subprocess.run(play, env={"PATH": str(tools)}, capture_output=True, text=True)
    assert result.returncode == 1
    assert "needs Python 3.11 or newer" in result.stderr
