"""The examples in the manual run, and give what it shows."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import minewise

ROOT = Path(__file__).parents[1]
LIBRARY = "docs/library.md"


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{language})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_python_examples_run_and_give_what_is_shown():
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for page in ("README.md", LIBRARY):
        names = {}
        for block in blocks(page, "python|pycon"):
            if ">>> " in block:
                test = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
                runner.run(test, clear_globs=False)
                names = test.globs
            else:
                exec(compile(block, page, "exec"), names)
    assert runner.tries
    assert not runner.failures


@pytest.mark.parametrize(
    "example", "".join(blocks(LIBRARY, "console")).split("$ ")[1:], ids=lambda text: text[:40]
)
def test_the_commands_give_what_is_shown(example):
    command, shown = example.split("\n", 1)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.check_output(command, shell=True, text=True, env={"PATH": path})
    trimmed = re.sub(" +\n", "\n", output)
    assert doctest.OutputChecker().check_output(shown, trimmed, doctest.ELLIPSIS), output


def test_the_names_called_public_are_those_exported():
    section = (ROOT / LIBRARY).read_text(encoding="utf-8").split("\n## ")[1]
    assert sorted(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE)) == sorted(minewise.__all__)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        (page.parent / path if path else page, anchor)
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [target for target, _ in links if not target.exists()] == []
    assert [link for link in links if link[1] and link[1] not in anchors(link[0])] == []
