"""A released commit, taken from the history and run on this environment's packages."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
COMMIT = os.environ.get("UPGRADE_FROM", "6626b84")


def unpack(folder):
    """Returns the folder to put on PYTHONPATH. Its solver runs interpreted."""
    command = ["git", "-C", ROOT, "archive", COMMIT, "src"]
    archive = shutil.which("git") and subprocess.run(command, capture_output=True)
    if not archive or archive.returncode:
        pytest.skip(f"This needs the git history, with the released commit {COMMIT}.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return str(folder / "src")
