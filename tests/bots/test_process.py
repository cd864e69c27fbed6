import re
from pathlib import Path

import pytest

from minewise import InputError, Position
from minewise.bots.process import BotError, BotProcess
from tests.bots.running import hung_processes, is_running, sample
from tests.race_server.hosts import until

POSITION = Position.from_text("5x2x2\nHHHHH\n11211")
PATIENCE = 60


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fault(process, action, seconds=PATIENCE):
    Path("script").write_text(action)
    with pytest.raises(BotError) as raised:
        process.move(POSITION, seconds)
    return str(raised.value)


@pytest.mark.parametrize("name", ["mine:Bot.play", "mine.py:Bot.play", "sub/random.py:play"])
def test_a_bot_is_a_module_here_or_a_file_that_imports_its_neighbours(name):
    Path("sub").mkdir()
    Path("json.py").write_text("raise SystemExit('not the standard module')")
    Path("mine.py").write_text("class Bot:\n    play = staticmethod(lambda position: (0, 4))")
    Path("sub/near.py").write_text("cells = [(0, 4)]")
    Path("sub/random.py").write_text(
        "import near, random\nplay = lambda _: random.choice(near.cells)"
    )
    with BotProcess(name) as process:
        assert process.move(POSITION, PATIENCE) == (0, 4)


@pytest.mark.parametrize(
    ("name", "code", "reason"),
    [
        ("mine.py", "", "Write module:function or file.py:function"),
        ("other.py:play", "", "There is no file other.py."),
        ("other.inner:play", "", "There is no module other.inner."),
        ("mine:play", "", "mine has no function play."),
        ("mine:play", "play = 3", "play is of type int, not a function."),
        ("mine:play", "def play(a, b): pass", "play must take one argument, the position."),
        ("mine:play", "\nimport absent", "No module named 'absent' (mine.py, line 2)."),
        ("mine.py:play", "def play(:", "SyntaxError: invalid syntax (mine.py, line 1)."),
        ("mine.py:play", "import os; os._exit(3)", "It exited, with code 3."),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_reason(name, code, reason):
    Path("mine.py").write_text(code)
    said = f"^Cannot load the bot {name}. .*{re.escape(reason)}"
    with BotProcess(name) as process, pytest.raises(InputError, match=said):
        process.check()


def test_an_error_or_a_bad_cell_is_a_fault_and_the_bot_goes_on():
    with BotProcess(sample("scripted")) as process:
        for action, said in {
            "1 / 0": "It raised ZeroDivisionError: division by zero (sample_bots.py, line",
            "sys.exit(1)": "It raised SystemExit: 1",
            "None": "It returned None, which is not a row and a column.",
            "'01'": "It returned '01', which is not a row and a column.",
            "(0.5, 1)": "It returned (0.5, 1), which is not a row and a column.",
            "(-1, 0)": "It returned (-1, 0), which is off the field.",
            "(0, 5)": "It returned (0, 5), which is off the field.",
            "(1, 2)": "It returned (1, 2), which is open already.",
            "(10**5000, 0)": "It returned something that is not a row and a column.",
            "int('\\U0001f4a3' * 9999)": "It raised ValueError",
            "getattr(position, '\\udc80')": "It raised AttributeError",
        }.items():
            assert fault(process, action).startswith(said)
        for in_a_library in ("best_move(None)", "Path(None)"):
            assert "(sample_bots.py, line" in fault(process, in_a_library)
        assert process.move(POSITION, PATIENCE) == (0, 0)


def test_an_exit_or_a_crash_is_a_fault():
    with BotProcess(sample("scripted")) as process:
        assert fault(process, "os._exit(0)") == "It exited, with code 0."
    with BotProcess(sample("scripted")) as process:
        assert fault(process, "os.kill(os.getpid(), 15)") == "It crashed, with signal 15."


def test_a_bot_that_hangs_in_c_is_ended_with_all_that_it_started(tmp_path):
    with BotProcess(sample("scripted")) as process:
        assert fault(process, "hang()", seconds=2) == "It took more than 2 seconds."
        until(lambda: not any(map(is_running, hung_processes(tmp_path))))


def test_a_bot_may_finish_writing_its_files():
    Path("mine.py").write_text("log = open('log', 'w')\ndef play(_): log.write('x'); return 0, 0")
    with BotProcess("mine:play") as process:
        process.move(POSITION, PATIENCE)
    assert Path("log").read_text() == "x"
