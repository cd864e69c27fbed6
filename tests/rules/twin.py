"""Puts questions to the browser's own code, under Node."""

import json
import subprocess
from pathlib import Path


def ask_twin(topic, questions):
    command = ["node", Path(__file__).with_name("twin.mjs"), topic]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))
