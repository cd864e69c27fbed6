"""Finds the function that `module:function` or `file.py:function` names."""

import importlib
import importlib.util
import inspect
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from types import ModuleType

from minewise.rules import InputError, Position

Bot = Callable[[Position], object]

_MINEWISE = Path(__file__).parents[1]
_LIBRARIES = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]


def load(name: str) -> Bot:
    """This runs the bot's code. Raises InputError with the reason why it cannot be loaded."""
    source, _, function = name.rpartition(":")
    if not source or not all(part.isidentifier() for part in function.split(".")):
        raise InputError("Write module:function or file.py:function, such as minewise:best_move.")
    sys.path.insert(0, str(Path.cwd()))
    module = _run_file(source) if source.endswith(".py") else _import(source)
    try:
        bot: object = reduce(getattr, function.split("."), module)
    except AttributeError:
        raise InputError(f"{source} has no function {function}.") from None
    if not callable(bot):
        raise InputError(f"{function} is of type {type(bot).__name__}, not a function.")
    if not _takes_one_argument(bot):
        raise InputError(f"{function} must take one argument, the position.")
    return bot


def describe(error: BaseException) -> str:
    """The error on one line, with the last place in the bot's own code that led to it."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    places = [
        (Path(frame.filename), frame.lineno)
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<") and not Path(frame.filename).is_relative_to(_MINEWISE)
    ]
    if not places or isinstance(error, SyntaxError):
        return text[:300]
    # A bot that is installed lies among the libraries.
    own = [place for place in places if not any(map(place[0].is_relative_to, _LIBRARIES))]
    file, line = (own or places)[-1]
    return f"{text[:300]} ({file.name}, line {line})"


def _run_file(source: str) -> ModuleType:
    path = Path(source).expanduser().absolute()
    if not path.is_file():
        raise InputError(f"There is no file {source}.")
    sys.path.insert(0, str(path.parent))
    # A bot in random.py must not take the place of the module that it imports.
    is_taken = path.stem in sys.modules or path.stem in sys.stdlib_module_names
    spec = importlib.util.spec_from_file_location("__bot__" if is_taken else path.stem, path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import(source: str) -> ModuleType:
    missing = InputError(f"There is no module {source}. A file's name must end in .py.")
    if source.startswith("."):
        raise missing
    try:
        return importlib.import_module(source)
    except ModuleNotFoundError as error:
        if f"{source}.".startswith(f"{error.name}."):
            raise missing from None
        raise


def _takes_one_argument(bot: Callable[..., object]) -> bool:
    try:
        inspect.signature(bot, follow_wrapped=False).bind(None)
    except TypeError:
        return False
    except ValueError:
        pass  # A compiled function may have no signature.
    return True
