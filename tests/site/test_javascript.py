import subprocess
from pathlib import Path

import pytest

from minewise.site import WEB
from minewise.site.javascript import compact, static_imports

TSC = Path(__file__).parents[2] / "node_modules/.bin/tsc"


@pytest.mark.parametrize(
    ("source", "served"),
    [
        ("a;\n  // It's why.\nb;\n", "a;\n\nb;\n"),
        ("  /**\n   * A `cell.\n   */\nb;", "\n\n\nb;"),
        ("{\n  a(`\n  b`);\n}", "{\na(`\n  b`);\n}"),
        ("f(/** @type {A} */ (a), /** @type {B} */ (b));", "f((a),(b));"),
        ("const { a } = b ? 1 - -c : / d, /;", "const{a}=b?1 - -c: / d, /;"),
        ('a.split(/[`"/]/);\n// Why.\n`b`;', 'a.split(/[`"/]/);\n\n`b`;'),
    ],
)
def test_comments_and_spare_spaces_go_and_the_lines_stay(source, served):
    assert compact(source) == served


@pytest.mark.parametrize(
    "source",
    [
        "`\n// text\n/** text */\n`",
        '"a/**/b/** c */"',
        "'/** c */'",
        "a;// b /** c\nd;/* e */",
        '`a, ${b ? `c, ${d} (e)` : ""}: f`',
    ],
)
def test_text_that_only_looks_like_a_comment_or_like_code_stays(source):
    assert compact(source) == source


def test_every_form_of_static_import_is_found_and_nothing_else():
    source = """
import "./a.js";
import b, * as all from "../b.js";
import {
  from,
} from "./c.js";
export { d } from "./d.js";
export const note = 'from "./no.js"';
import("./dynamic.js");
"""
    assert static_imports(source) == ["./a.js", "../b.js", "./c.js", "./d.js"]


def test_every_served_module_compiles_to_the_same_code_as_its_source(tmp_path):
    modules = list((WEB / "static").rglob("*.js"))
    for index, module in enumerate(modules):
        source = module.read_text("utf-8")
        (tmp_path / f"{index}-source.mjs").write_text(source, "utf-8")
        (tmp_path / f"{index}-served.mjs").write_text(compact(source), "utf-8")
    flags = "--allowJs --noCheck --noResolve --removeComments --target esnext --outDir out"
    subprocess.run([TSC, *flags.split(), *tmp_path.glob("*.mjs")], cwd=tmp_path, check=True)

    def compiled(name):
        return "".join(map(str.strip, (tmp_path / "out" / name).read_text("utf-8").splitlines()))

    assert modules
    for index, module in enumerate(modules):
        assert compiled(f"{index}-served.mjs") == compiled(f"{index}-source.mjs"), module
