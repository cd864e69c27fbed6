import errno
import json
import re
import shutil
from pathlib import Path

import pytest

from minewise.device import Parts
from minewise.rules import InputError
from minewise.site.export import checked_base
from minewise.site.folder import LIST_NAME, write_export
from tests.cli.commands import output_of, refusal

SAMPLE = Path(__file__).parents[1] / "samples" / "export-1.json"


def held(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != LIST_NAME)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_an_export_holds_all_that_it_names_and_the_coach(device_parts, tmp_path):
    assert "at the path /games/mines/ " in output_of("export", tmp_path, "--base", "games/mines")
    files = held(tmp_path)
    pages = [data.decode() for path, data in files.items() if path.endswith(".html")]
    named = {url for page in pages for url in re.findall(r'(?:href|src)="(/[^"#?]*)', page)}
    named |= set(re.findall(r'"(/games/[^"\\]*)', files["service-worker.js"].decode()))
    coach = json.loads(files["device/manifest.json"])
    named |= {f"/games/mines/device/{file['url']}" for file in coach["files"]}
    served = {f"/games/mines/{path.removesuffix('index.html')}" for path in files}
    assert {"/games/mines/daily/", "/games/mines/manifest.webmanifest"} < named <= served
    assert any(url.endswith(".wasm") for url in named)
    assert all('http-equiv="Content-Security-Policy"' in page for page in pages)
    assert {".nojekyll", "404.html"} < files.keys()


def test_without_the_tools_for_the_coach_nothing_is_written_unless_asked(tmp_path, monkeypatch):
    monkeypatch.setattr("minewise.device.Parts", lambda: Parts(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    message = refusal("export", tmp_path / "site")
    assert "npm" in message
    assert "--no-device-coach" in message
    assert not (tmp_path / "site").exists()
    assert "It has no coach" in output_of("export", tmp_path / "site", "--no-device-coach")
    assert json.loads(held(tmp_path / "site")["device/manifest.json"])["state"] == "unavailable"


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("", "/"),
        ("/", "/"),
        ("mines", "/mines/"),
        ("/~ada/v1.0", "/~ada/v1.0/"),
        ("/mes démineurs/", "/mes%20d%C3%A9mineurs/"),
        ("/a%20b/", "/a%20b/"),
    ],
)
def test_a_base_is_taken_as_a_browser_would_write_it(text, base):
    assert checked_base(text) == base


@pytest.mark.parametrize(
    "base",
    ["https://example.test/mines/", "//mines/", "/a/../b/", "./", "/a?b", '/"/', "C:\\mines"],
)
def test_a_base_that_is_no_plain_path_is_refused(base, tmp_path):
    assert "such as /mines/" in refusal("export", tmp_path / "site", "--base", base)
    assert not (tmp_path / "site").exists()


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is a file" in refusal("export", tmp_path / "notes")
    assert "Cannot write to" in refusal("export", tmp_path / "notes/site", "--no-device-coach")


def test_a_new_export_replaces_the_last_and_leaves_other_files_alone(tmp_path):
    others = {"CNAME": b"mines.test", "404.html": b"my own", "static/logo.png": b"logo"}
    (tmp_path / "static").mkdir()
    for path, data in others.items():
        (tmp_path / path).write_bytes(data)
    write_export(tmp_path, {"index.html": b"1", "static/old/a/b.js": b"1", "404.html": b"1"})
    write_export(tmp_path, {"index.html": b"2", "static/new/b.js": b"2", "404.html": b"2"})
    assert held(tmp_path) == others | {"index.html": b"2", "static/new/b.js": b"2"}
    assert not (tmp_path / "static/old").exists()


@pytest.mark.parametrize("path", ["index.html", "daily"])
def test_a_changed_or_foreign_file_in_the_way_stops_the_export(tmp_path, path):
    write_export(tmp_path, {"index.html": b"1"})
    (tmp_path / path).write_bytes(b"my own")
    before = held(tmp_path)
    with pytest.raises(InputError, match=f"Nothing was written.* {path}"):
        write_export(tmp_path, {"a.js": b"2", "index.html": b"2", "daily/index.html": b"2"})
    assert held(tmp_path) == before


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    site, beside = tmp_path / "site", tmp_path / "beside"
    write_export(site, {"a.js": b"1"})
    write_export(beside, {"a.js": b"1"})
    listed = (site / LIST_NAME).read_text()
    (site / LIST_NAME).write_text(listed.replace("a.js", "../beside/a.js"))
    (site / "static").symlink_to(beside)
    with pytest.raises(InputError, match=r"static/b\.js"):
        write_export(site, {"static/b.js": b"2"})
    write_export(site, {"b.js": b"2"})
    assert held(beside) == {"a.js": b"1"}


def test_a_full_disk_leaves_the_last_export_whole(tmp_path, monkeypatch):
    write_export(tmp_path, {"a.js": b"1", "b.js": b"1"})
    write = Path.write_bytes

    def write_if_small(file, data):
        if data == b"large":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(file, data)

    monkeypatch.setattr(Path, "write_bytes", write_if_small)
    with pytest.raises(OSError, match="No space"):
        write_export(tmp_path, {"a.js": b"2", "b.js": b"large"})
    assert held(tmp_path) == {"a.js": b"1", "b.js": b"1"}


def test_the_list_of_the_first_version_is_read_and_a_damaged_one_refused(tmp_path):
    shutil.copy(SAMPLE, tmp_path / LIST_NAME)
    (tmp_path / "index.html").write_bytes(b"old")
    write_export(tmp_path, {"index.html": b"new"})
    assert held(tmp_path) == {"index.html": b"new"}
    (tmp_path / LIST_NAME).write_text("{")
    with pytest.raises(InputError, match="damaged"):
        write_export(tmp_path, {"index.html": b"newer"})
