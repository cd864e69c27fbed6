"""The next few positions of a sprint."""

from minewise.api.drills import DrillQuestion
from minewise.api.request import Request
from minewise.training.puzzles.maker import sprint_drill

_AT_ONCE = 4


def respond(request: Request) -> list[dict[str, object]]:
    question = request.json(DrillQuestion)
    return [
        sprint_drill(question.idea, f"{question.seed}:{at}").as_json() for at in range(_AT_ONCE)
    ]
