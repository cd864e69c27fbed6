"""Keeping what was built. The recipes here are quick stand-ins; other tests run the real parts."""

import gzip
import os

import pytest

from minewise.device import BuildError, Parts, kernel, libraries, pyodide
from tests.device.recipes import recipe


@pytest.fixture
def builds():
    return []


@pytest.fixture
def recipes(tmp_path, builds):
    return {name: recipe(tmp_path / name, builds) for name in ("a", "b")}


def contents(parts):
    return {name: gzip.decompress(data) for name, data in parts.gzipped_files().items()}


def test_only_a_part_whose_inputs_changed_is_built_again(tmp_path, recipes, builds):
    Parts(tmp_path / "cache", recipes).build()
    Parts(tmp_path / "cache", recipes).build()
    (tmp_path / "b").write_text("second")
    parts = Parts(tmp_path / "cache", recipes)
    assert not parts.ready
    parts.build()
    assert builds == ["a", "b", "b"]
    assert contents(parts) == {"a.zip": b"first", "b.zip": b"second"}


def test_a_failure_is_remembered_until_a_build_succeeds_and_costs_no_other_part(
    tmp_path, recipes, builds
):
    working = recipes["b"].build
    recipes["b"].build = lambda workspace: workspace.run("false", failure="No connection.")
    with pytest.raises(BuildError):
        Parts(tmp_path / "cache", recipes).build()
    parts = Parts(tmp_path / "cache", recipes)
    assert (parts.ready, parts.obstacle()) == (False, "No connection.")
    assert not list(tmp_path.glob("cache/work-*"))
    recipes["b"].build = working
    parts.build()
    assert (parts.ready, parts.obstacle(), builds) == (True, None, ["a", "b"])


def test_two_builds_side_by_side_both_succeed(tmp_path, recipes):
    working = recipes["a"].build

    def overtaken(workspace):
        recipes["a"].build = working
        Parts(tmp_path / "cache", recipes).build()
        return working(workspace)

    recipes["a"].build = overtaken
    parts = Parts(tmp_path / "cache", recipes)
    parts.build()
    assert contents(parts) == {"a.zip": b"first", "b.zip": b"first"}


def test_the_work_of_a_build_that_was_killed_is_cleared_away(tmp_path, recipes):
    for name in ("work-old", "work-new"):
        (tmp_path / "cache" / name).mkdir(parents=True)
    os.utime(tmp_path / "cache/work-old", (0, 0))
    Parts(tmp_path / "cache", recipes).build()
    assert [folder.name for folder in tmp_path.glob("cache/work-*")] == ["work-new"]


def test_a_cache_that_cannot_be_written_is_named(tmp_path, recipes):
    with pytest.raises(BuildError, match="cache folder cannot be written"):
        Parts(tmp_path / "a/cache", recipes).build()


def test_a_change_to_the_kernel_builds_nothing_but_the_kernel():
    assert {"engine.py", "engine.pxd", "memory.pyx"} <= {file.name for file in kernel.INPUTS}
    assert not set(kernel.INPUTS) & {*pyodide.INPUTS, *libraries.INPUTS}
