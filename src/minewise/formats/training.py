"""What a player has done in training, as stored events. docs/formats.md specifies them."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=256)]
Count = Annotated[int, Meta(ge=0, le=2**48)]
Side = Annotated[int, Meta(ge=1, le=9)]


class _Event(Struct, frozen=True, tag_field="kind"):
    version: Literal[1]
    id: Name
    at: Count
    """Milliseconds since 1970."""


class _Act(_Event, frozen=True):
    day: date
    """By the player's own calendar."""


class Card(Struct, frozen=True):
    """A position with the player's right flags. Its cells are one hexadecimal digit each."""

    id: Name
    idea: Name
    cause: Literal["mistake", "pause"]
    own: bool
    """False where the game's position could not be cut, and one with the same idea stands in."""
    width: Side
    height: Side
    mines: Annotated[int, Meta(ge=0, le=81)]
    cells: Annotated[str, Meta(max_length=81)]


class GameCards(_Event, frozen=True, tag="cards"):
    """All the cards of one game, which may be none. `at` is when the game ended."""

    cards: list[Card]


class CardAnswer(_Act, frozen=True, tag="recall"):
    card: Name
    right: bool
    ms: Count


class PuzzleAnswer(_Act, frozen=True, tag="puzzle"):
    idea: Name
    rating: Annotated[int, Meta(ge=0, le=4000)]
    """The puzzle's."""
    right: bool
    ms: Count


class Sprint(_Act, frozen=True, tag="sprint"):
    idea: Name
    solved: Count
    missed: Count


class LessonSolved(_Act, frozen=True, tag="lesson"):
    lesson: Name
    drill: bool
    """Whether it was a new drill, and not the lesson's own field."""


class TodayFinished(_Act, frozen=True, tag="today"):
    """Today's training was done to its end."""


TrainingEvent = GameCards | CardAnswer | PuzzleAnswer | Sprint | LessonSolved | TodayFinished
