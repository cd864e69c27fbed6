"""AVF, EVF, MVF and RMV, and the child process that unpacks them."""

import resource
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from minewise.formats import read
from minewise.formats.videos import toollib
from minewise.rules import Layout, Size
from minewise.server.workers.pool import Pool
from tests.formats.makers import BINARY, EVENTS, GAME, avf, evf, mvf, rawvf, refusal, rmv
from tests.looping import in_a_loop

# The field as in an MBF, then eight bytes for each event.
OLD_MVF = bytes([8, 8, 0, 2, 1, 1, 4, 6]) + bytes([0, 5, 1, 0, 0, 40, 0, 24]) * 40


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Puts a module with this source in ms-toollib's place."""

    def install(source):
        (tmp_path / "ms_toollib").mkdir()
        (tmp_path / "ms_toollib/__init__.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.delitem(sys.modules, "ms_toollib", raising=False)

    return install


@pytest.mark.parametrize("kind", BINARY)
def test_a_game_is_known_by_its_content_and_played_whatever_its_header_claims(kind):
    reading = read(BINARY[kind](), "misnamed.MBF")
    assert (reading.format, reading.value) == (f"{kind} replay", GAME)


@pytest.mark.parametrize("make", [avf, mvf, rmv])
def test_question_marks_are_followed_where_a_file_has_them_on(make):
    events = EVENTS[:2] + EVENTS[3:5] * 3
    assert len(read(make(events=events, marks=True)).value.moves) == 3


@pytest.mark.parametrize("kind", BINARY)
def test_a_cut_file_is_called_so_and_leaves_no_trace(kind, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    limits = resource.getrlimit(resource.RLIMIT_CORE)
    resource.setrlimit(resource.RLIMIT_CORE, (limits[1], limits[1]))
    try:
        whole = BINARY[kind]()
        assert f"The {kind} replay is cut short." in refusal(whole[: len(whole) * 2 // 3])
    finally:
        resource.setrlimit(resource.RLIMIT_CORE, limits)
    assert (list(tmp_path.iterdir()), *capfd.readouterr()) == ([], "", "")


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (mvf(version="2006 release 2"), "", "from Minesweeper Clone 2006 release 2."),
        (b"\x08\x08\x7f\x0a" * 30, "old.MVF", "from Minesweeper Clone 0.96 or earlier"),
        (b"*rmv\0\3" + rmv()[6:], "", "RMV version 3. The newest that is read is 2."),
        (b"\5" + evf()[1:], "new.evf", "EVF version 5. The newest that is read is 4."),
        (avf()[:12], "cut.Avf", "The AVF replay is cut short."),
        (avf().replace(b"\x11\0\1\x18", b"\x0b\0\1\x18"), "", "has a Shift-click"),
        (evf()[:-9] + bytes([99] * 8) + b"\xff", "", "an event of no known kind"),
        (evf(mode=2), "", "other rules (cheat mode)"),
        *[(evf(mode=mode), "", "moves that repeat by themselves") for mode in range(11, 17)],
        *[(OLD_MVF, name, "from Minesweeper Clone 0.96") for name in ("", "old.mvf")],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, name, cause):
    assert cause in refusal(data, name)


def test_100_by_100_cells_are_the_limit():
    largest = Layout.seeded(Size(100, 100, 1800), "any", (0, 0))
    assert read(evf(largest)).value.layout == largest
    too_tall = SimpleNamespace(size=SimpleNamespace(numbers=(100, 101, 0)), mines=())
    assert "100x101, past the limit of 100x100" in refusal(evf(too_tall))


def test_a_mode_that_moves_mines_is_pointed_out():
    assert "may move mines" in read(evf(mode=10)).notes[0]


@in_a_loop
async def test_a_worker_of_the_servers_pool_outlives_a_file_that_aborts_the_library():
    with closing(Pool(workers=1, most_waiting=0)) as pool:
        with pytest.raises(ValueError, match="cut short"):
            await pool.run(read, evf()[:-9])
        assert (await pool.run(read, evf())).value == GAME


@pytest.mark.parametrize(
    ("source", "limit", "cause"),
    [
        ("import time; time.sleep(60)", {"MOST_SECONDS": 0.3}, "took too long"),
        ("while True: pass", {"MOST_CPU_SECONDS": 1}, "took too long"),
        ("raise ImportError('wrong processor')", {}, "does not load here"),
        pytest.param(
            "bytes(2**31)",
            {},
            "took too much memory",
            marks=pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no such limit."),
        ),
    ],
)
def test_a_library_that_runs_wild_is_stopped(library, monkeypatch, source, limit, cause):
    library(source)
    for name, value in limit.items():
        monkeypatch.setattr(toollib, name, value)
    assert cause in refusal(evf())


def test_without_the_library_only_its_formats_are_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "ms_toollib", None)
    assert "AVF replays takes the ms-toollib package, which is not installed" in refusal(avf())
    assert read(rawvf()).value == GAME


@pytest.mark.parametrize(
    ("system", "has_a_wheel"),
    [
        *[(f"cpython linux {machine}", True) for machine in ("x86_64", "i686", "aarch64")],
        *[(f"cpython linux {machine}", False) for machine in ("armv7l", "riscv64", "ppc64le")],
        ("cpython darwin arm64", True),
        ("cpython win32 AMD64", True),
        ("cpython win32 ARM64", False),
        ("cpython freebsd14 amd64", False),
        ("cpython android aarch64", False),
        ("pypy linux x86_64", False),
    ],
)
def test_the_library_is_required_only_where_it_has_a_wheel(system, has_a_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (line,) = (line for line in project["dependencies"] if line.startswith("ms-toollib"))
    keys = ("implementation_name", "sys_platform", "platform_machine")
    environment = dict(zip(keys, system.split(), strict=True))
    assert Requirement(line).marker.evaluate(environment) == has_a_wheel
