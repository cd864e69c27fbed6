"""A puzzle that suits a rating, or the puzzle of a day."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.training.puzzles.maker import puzzle_near, puzzle_of_the_day
from minewise.training.puzzles.rating import Rating
from minewise.training.today import SPRINT_IDEAS


class SentRating(Struct):
    value: Annotated[float, Meta(ge=-100_000, le=100_000)]
    deviation: Annotated[float, Meta(ge=1, le=10_000)]


class Question(Struct):
    rating: SentRating
    seed: Annotated[str, Meta(max_length=64)] = ""
    day: date | None = None


class SentPuzzle(Struct, rename="camel"):
    drill: dict[str, object]
    subject: str
    rating: int
    if_right: Rating
    if_wrong: Rating
    """The player's rating after each outcome, so that the page need not ask."""


def respond(request: Request) -> SentPuzzle:
    question = request.json(Question)
    player = Rating(question.rating.value, question.rating.deviation)
    if question.day:
        puzzle = puzzle_of_the_day(question.day)
    else:
        puzzle = puzzle_near(player.suited, question.seed)
    return SentPuzzle(
        puzzle.drill.as_json(),
        SPRINT_IDEAS[puzzle.drill.idea],
        puzzle.rating,
        player.after(puzzle.rating, right=True),
        player.after(puzzle.rating, right=False),
    )
