"""What the guide is made of."""

from dataclasses import dataclass

from minewise.coach.drills import Drill
from minewise.coach.lessons.diagram import Diagram


@dataclass(frozen=True)
class Lesson:
    """Its parts are shown in this order. `id` is its address in the page."""

    id: str
    title: str
    lead: str
    text: tuple[str, ...] = ()
    diagrams: tuple[Diagram, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    """Headings first."""
    points: tuple[tuple[str, str], ...] = ()
    """Each a few words, and what there is to say about them."""
    link: tuple[str, str] | None = None
    """A label and an address."""
    drill: Drill | None = None


@dataclass(frozen=True)
class Chapter:
    title: str
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True)
class Guide:
    start: tuple[Drill, ...]
    """The moves of a guided first game."""
    chapters: tuple[Chapter, ...]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for chapter in self.chapters for lesson in chapter.lessons]

    @staticmethod
    def diagram_of(drill: Drill) -> Diagram:
        return Diagram.of(drill.position)
