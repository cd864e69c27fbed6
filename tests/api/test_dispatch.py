import subprocess
import sys

import pytest

from minewise import InputError, api
from minewise.api import hints
from tests.api.client import answer, refusal
from tests.api.examples import BODIES


def modules_after(names):
    """The modules that a new interpreter has loaded once it has answered these questions."""
    calls = "".join(f"api.handle({name!r}, {BODIES[name]!r})\n" for name in names)
    script = f"import sys\nfrom minewise import api\n{calls}print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_a_question_loads_its_own_module_and_no_other_questions():
    loaded = modules_after(["hint"])
    assert loaded & set(api.QUESTIONS.values()) == {"minewise.api.hints"}
    assert "minewise.formats" not in loaded


def test_every_question_is_answered_without_any_part_of_a_server():
    loaded = modules_after(api.QUESTIONS)
    assert loaded >= set(api.QUESTIONS.values())
    assert not loaded & {"asyncio", "jinja2", "minewise.server", "sqlite3", "starlette"}


@pytest.mark.parametrize("name", api.QUESTIONS)
def test_an_empty_request_is_refused_with_the_same_message_either_way(name):
    with pytest.raises(InputError) as raised:
        api.handle(name, b"")
    assert refusal(name, b"") == str(raised.value) != ""


def test_an_unknown_question_is_refused():
    assert refusal("wire?a=1", b"") == "There is no question named 'wire'."


def test_a_bug_is_not_passed_off_as_a_refusal(monkeypatch):
    monkeypatch.setattr(hints, "hint", lambda *_: int("bug"))
    with pytest.raises(ValueError, match="bug"):
        api.reply("hint", BODIES["hint"])


def test_parameters_that_a_question_does_not_take_are_ignored():
    assert answer("hint?from=page", BODIES["hint"]) == answer("hint", BODIES["hint"])
