"""Each way to install serves the whole game. These tests need the package index."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import httpx

from minewise.server.release import Release
from tests.serving import serving

WEB = "src/minewise/web"


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True)


def assert_serves(release, command, cwd):
    # The release's name is a hash of every template and file, so none can be missing.
    with serving(command=[command], cwd=cwd) as server:
        assert release.url("pages/play.js") in httpx.get(server.url, trust_env=False).text


def install(requirement, folder):
    """Install into a new environment that borrows our dependencies, but not our Minewise."""
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--no-deps", requirement)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin/minewise"


def test_a_wheel_serves_the_game_once_the_checkout_is_gone(checkout, tmp_path):
    release = Release(checkout / WEB)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", checkout, cwd=tmp_path)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("*.whl")
    assert_serves(release, install(wheel, tmp_path / "environment"), tmp_path)


def test_an_install_from_git_serves_the_game_once_the_checkout_is_gone(checkout, tmp_path):
    release = Release(checkout / WEB)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in ("init", "add .", "commit -m Copy"):
        run(*git, *step.split(), cwd=checkout)
    command = install(f"git+{checkout.as_uri()}", tmp_path / "environment")
    shutil.rmtree(checkout)
    assert_serves(release, command, tmp_path)


def test_play_installs_once_and_again_when_the_source_changes(checkout, tmp_path):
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
