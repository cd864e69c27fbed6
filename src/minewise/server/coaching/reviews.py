"""A game's review, and the odds in any one of its positions. Cells are indexes in reading order.

A review holds no positions, only the move at which each cell was revealed.
"""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.routing import Route

from minewise.coach.review import LESSONS, Comment, ReviewedMove, Verdict, review
from minewise.coach.words import percent
from minewise.race.log import LIVES
from minewise.rules import (
    COVERED,
    EXPLODED,
    Ending,
    InputError,
    Layout,
    Move,
    MoveKind,
    Position,
    Replay,
    Size,
)
from minewise.server.coaching.asking import question_route
from minewise.server.coaching.wire import SentPosition, SentTelling
from minewise.server.services import Services
from minewise.solver import Odds, solve


class SentReplay(Struct):
    width: int
    height: int
    mines: list[int]
    moves: list[tuple[Annotated[int, Meta(ge=0, le=2**48)], MoveKind, int]]
    """Time, kind and cell."""
    lives: Annotated[int, Meta(ge=1, le=LIVES)] = 1
    player: str = ""

    @classmethod
    def of(cls, replay: Replay) -> "SentReplay":
        """Mends what a file may hold and a request may not: times out of order, late moves."""
        size, clock, moves = replay.layout.size, 0, []
        for turn in replay.turns():
            clock = max(clock, turn.move.time_ms)
            moves.append((clock, turn.move.kind, size.index(turn.move.cell)))
        mines = sorted(map(size.index, replay.layout.mines))
        return cls(size.width, size.height, mines, moves, replay.lives, replay.player)

    def read(self) -> Replay:
        size = Size(self.width, self.height, len(self.mines))
        cells = range(size.area)
        if not all(mine in cells for mine in self.mines):
            raise InputError(f"A mine is off the field, which has {size.area} cells.")
        if len(set(self.mines)) < size.mines:
            raise InputError("Two mines lie in one cell.")
        if size.mines == size.area:
            raise InputError("Every cell is a mine, and a game needs a safe one.")
        clock = 0
        for number, (time_ms, _, cell) in enumerate(self.moves, 1):
            if cell not in cells:
                raise InputError(f"Move {number} is off the field, which has {size.area} cells.")
            if time_ms < clock:
                raise InputError(f"Move {number} is timed earlier than the move before it.")
            clock = time_ms
        moves = tuple(Move(time_ms, kind, size.cell(cell)) for time_ms, kind, cell in self.moves)
        layout = Layout(size, frozenset(map(size.cell, self.mines)))
        return Replay(layout, moves, self.player, self.lives)


class SentComment(Struct, rename="camel"):
    verdict: Verdict | None
    label: str
    title: str
    sentence: str
    tone: str
    marks: dict[str, list[int]]
    proof: list[SentTelling]
    lesson: str | None
    wrong_flags: list[int]


class SentReview(Struct, rename="camel"):
    result: Ending
    time_ms: int
    bbbv: int
    bbbv_solved: int
    revealed_at: list[int]
    """For each cell, the move that revealed it; -1 for none."""
    comments: list[SentComment]
    comment_of: list[int]
    """For each move, its place in `comments`. Most moves share a few."""
    key_move: int | None
    turning_points: list[int]
    pauses: list[int]
    time_spent: list[tuple[str, int]]
    missed: list[tuple[str, str, int]]
    """Each lesson, its subject, and how often it was missed."""
    avoidable: bool | None


class SentOdds(Struct):
    cells: list[str]
    """As written on each cell: "18", "<1", or "" for none."""
    note: str


def answer_review(sent: SentReplay) -> SentReview:
    replay = sent.read()
    found, size = review(replay), replay.layout.size
    if (played := len(found.moves)) < len(replay.moves):
        raise InputError(f"Move {played + 1} comes after the game had ended.")
    revealed_at = [-1] * size.area
    places: dict[Comment, int] = {}
    comments: list[SentComment] = []
    for at, (move, comment) in enumerate(zip(found.moves, found.comments, strict=True)):
        for cell in move.opened + move.exploded:
            revealed_at[size.index(cell)] = at
        if comment not in places:
            places[comment] = len(comments)
            comments.append(_sent_comment(comment, move, size))
    return SentReview(
        found.result,
        found.time_ms,
        found.bbbv,
        found.bbbv_solved,
        revealed_at,
        comments,
        [places[comment] for comment in found.comments],
        found.key_move,
        found.turning_points,
        found.pauses,
        list(found.time_spent.items()),
        [(lesson, LESSONS[lesson], count) for lesson, count in found.missed.items()],
        found.avoidable,
    )


def _sent_comment(comment: Comment, move: ReviewedMove, size: Size) -> SentComment:
    return SentComment(
        move.verdict,
        comment.label,
        comment.title,
        comment.sentence,
        comment.tone,
        {mark: sorted(map(size.index, cells)) for mark, cells in comment.marks.items()},
        [SentTelling.of(step, size) for step in comment.proof],
        comment.lesson,
        [size.index(flag) for flag in move.wrong_flags],
    )


def answer_odds(sent: SentPosition) -> SentOdds:
    position = sent.read()
    return written_odds(position, solve(position))


def written_odds(position: Position, odds: Odds) -> SentOdds:
    """The cells that touch no number share one chance. Unless certain, it is said only once."""
    cells, around = position.cells, position.size.around
    written, elsewhere = [], set()
    for cell, chance in enumerate(each for row in odds.probabilities for each in row):
        if chance is None or cells[cell] == EXPLODED:
            written.append("")
        elif 0 < chance < 1 and all(cells[near] >= COVERED for near in around[cell]):
            written.append("")
            elsewhere.add(chance)
        else:
            written.append(percent(chance).removesuffix("%"))
    note = "Estimated risk in %" if odds.estimated else "Risk in %"
    return SentOdds(written, note + (f"; elsewhere {percent(min(elsewhere))}" if elsewhere else ""))


def routes(services: Services) -> list[Route]:
    return [
        question_route("/api/review", SentReplay, answer_review, services),
        question_route("/api/review/odds", SentPosition, answer_odds, services),
    ]
