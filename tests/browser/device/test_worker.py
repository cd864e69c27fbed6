"""The worker's life in Chromium. Some tests give it an API that hangs or crashes at will."""

import ast
import base64
import json

import pytest

from minewise.device.archive import zipped
from minewise.device.sources import read_sources
from tests.device import questions
from tests.device.questions import ask_device, for_page, open_device_page
from tests.solver.positions import PLAYED

HINT = questions.hint(PLAYED[0])
# Each question is Python to run, and the answer counts the questions that this worker has had.
SCRIPTED_API = b"""
asked = []
def reply(name, body):
    asked.append(name)
    exec(body, {})
    return False, str(len(asked)).encode()
"""
USE_SOURCES = """async (archive) => {
  const files = await fetchedFiles(manifest.files);
  files["minewise.zip"] = new Blob([Uint8Array.from(atob(archive), (each) => each.charCodeAt(0))]);
  coach.stop();
  window.isScripted = false;
  window.coach = new DeviceCoach(async () => files);
  window.run = (python, signal) =>
    ask(["run", btoa(python)], signal).then(({ text }) => Number(text), (error) => error.name);
  await coach.start();
}"""


def use_sources(page, sources):
    page.evaluate(USE_SOURCES, base64.b64encode(zipped(sources)).decode())


@pytest.fixture
def scripted(page):
    """One test's worker serves the next too, with its count put back to nothing."""
    if not page.evaluate("window.isScripted"):
        use_sources(page, {"minewise/api/__init__.py": SCRIPTED_API, "minewise/api/hints.py": b""})
        page.evaluate("isScripted = true")
    assert page.evaluate("run('import minewise.api; minewise.api.asked.clear()')") == 0
    return page


def test_questions_are_answered_in_order_and_one_given_up_while_waiting_is_never_run(scripted):
    outcomes = scripted.evaluate("""() => {
      const unwanted = new AbortController();
      const all = [run("pass"), run("while True: pass", unwanted.signal), run("pass")];
      unwanted.abort();
      return Promise.all(all);
    }""")
    assert outcomes == [1, "AbortError", 2]


def test_a_running_question_that_is_given_up_is_stopped(scripted):
    outcomes = scripted.evaluate("""async () => {
      const unwanted = new AbortController();
      const all = [run("pass"), run("while True: pass", unwanted.signal), run("pass")];
      await all[0];
      // The next question is sent before any timer fires.
      setTimeout(() => unwanted.abort());
      return Promise.all(all);
    }""")
    assert outcomes == [1, "AbortError", 1]


def test_a_worker_that_fails_or_grows_too_large_is_replaced(scripted):
    steps = {
        "bytearray(2**31 - 99) + bytearray(2**31 - 99)": "DeviceCrash",
        "import os; os.abort()": "DeviceCrash",
        "bytearray(200 * 2**20)": 1,
        "pass": 1,
    }
    outcomes = scripted.evaluate("(steps) => Promise.all(steps.map((step) => run(step)))", [*steps])
    assert outcomes == [*steps.values()]


def test_all_that_our_python_imports_is_on_the_device(page):
    """Imports inside functions too, which no other test is sure to reach."""
    sources = read_sources()
    # This script runs in a process of its own, which a browser cannot start.
    del sources["minewise/formats/videos/child.py"]
    modules = set()
    for path, source in sources.items():
        for node in ast.walk(ast.parse(source)) if path.endswith(".py") else ():
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module)
    assert {"charset_normalizer", "minewise.solver.kernel.engine"} <= modules
    sources["minewise/api/__init__.py"] += SCRIPTED_API
    use_sources(page, sources)
    script = f"import {', '.join(sorted(modules))}; assert minewise.solver.COMPILED"
    assert ask_device(page, [("run", script.encode())])[0]["text"] == "1"


def test_it_starts_from_whole_stored_copies_with_no_network(browser, device_server_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(device_server_url)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=90_000)
        assert page.evaluate("caches.has('minewise.coach/')") is False
        open_device_page(page, device_server_url)
        page.evaluate("""async () => {
          window.cache = await caches.open(CACHE);
          await cache.addAll(manifest.files.map((file) => file.url));
          window.coach = new DeviceCoach(() => storedFiles(manifest.files));
          window.last = manifest.files.at(-1).url;
          window.whole = await cache.match(last);
          await cache.put(last, new Response("cut short"));
        }""")
        context.set_offline(True)
        failure = page.evaluate("(hint) => ask(hint).catch(String)", for_page(HINT))
        assert "DeviceCrash" in failure
        assert "minewise.zip is missing or incomplete" in failure
        page.evaluate("cache.put(last, whole)")
        assert json.loads(ask_device(page, [HINT])[0]["text"])["tellings"]
