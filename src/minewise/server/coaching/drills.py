"""Drills for the guide: a fresh one for each seed."""

from typing import Annotated

import msgspec
from starlette.routing import Route

from minewise.coach.drills import make_drill
from minewise.server.coaching.asking import question_route
from minewise.server.services import Services


class DrillQuestion(msgspec.Struct):
    idea: str
    seed: Annotated[str, msgspec.Meta(max_length=64)]


def routes(services: Services) -> list[Route]:
    return [question_route("/api/drill", DrillQuestion, _answer, services, quick=True)]


def _answer(question: DrillQuestion) -> dict[str, object]:
    return make_drill(question.idea, question.seed).as_json()
