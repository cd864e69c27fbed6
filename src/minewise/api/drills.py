"""Drills for the guide: a fresh one for each seed."""

from typing import Annotated

import msgspec

from minewise.api.request import Request
from minewise.coach.drills import make_drill


class DrillQuestion(msgspec.Struct):
    idea: str
    seed: Annotated[str, msgspec.Meta(max_length=64)]


def respond(request: Request) -> dict[str, object]:
    question = request.json(DrillQuestion)
    return make_drill(question.idea, question.seed).as_json()
