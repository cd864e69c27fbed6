"""Runs `minewise` in this process, which is far cheaper than starting one."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from minewise.cli import main


def run(*arguments, given=b""):
    """The exit code, standard output and standard error."""
    output, errors = io.StringIO(), io.StringIO()
    given = io.TextIOWrapper(io.BytesIO(given.encode() if isinstance(given, str) else given))
    with (
        patch.multiple(sys, argv=["minewise", *map(str, arguments)], stdin=given),
        redirect_stdout(output),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return ended.value.code or 0, output.getvalue(), errors.getvalue()


def output_of(*arguments, given=b""):
    code, output, errors = run(*arguments, given=given)
    assert (code, errors) == (0, "")
    return output


def json_lines(*arguments, given=b""):
    return list(map(json.loads, output_of(*arguments, "--json", given=given).splitlines()))


def refusal(*arguments, given=b""):
    code, output, errors = run(*arguments, given=given)
    assert (code, output) == (2, "")
    (message,) = errors.splitlines()
    return message
