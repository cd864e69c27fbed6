import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import minewise
from minewise.solver import COMPILED
from tests.solver.answers import answers


@pytest.mark.skipif(not COMPILED, reason="There is no compiled build to compare with.")
def test_the_compiled_and_the_interpreted_build_give_the_same_answers(tmp_path):
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "web")
    shutil.copytree(Path(minewise.__file__).parent, tmp_path / "minewise", ignore=left_out)
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.solver.answers"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
    )
    compiled, interpreted = json.loads(answers()), json.loads(output)
    assert (compiled.pop("compiled"), interpreted.pop("compiled")) == (True, False)
    assert interpreted.pop("chances") == pytest.approx(compiled.pop("chances"), abs=1e-12)
    assert interpreted == compiled
