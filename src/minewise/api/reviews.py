"""A game's review. Cells are indexes in reading order.

A review holds no positions, only the move at which each cell was revealed.
"""

from msgspec import Struct

from minewise.api.request import Request
from minewise.api.wire import SentExplanation, SentReplay
from minewise.coach.review import LESSONS, Comment, ReviewedMove, Verdict, review
from minewise.rules import Ending, InputError, Size


class SentComment(Struct, rename="camel"):
    verdict: Verdict | None
    label: str
    title: str
    sentence: str
    tone: str
    marks: dict[str, list[int]]
    proof: list[SentExplanation]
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
    missed: list[tuple[str, str, int]]
    """Each lesson, its subject, and how often it was missed."""
    avoidable: bool | None
    # Always empty. A page of an earlier release, left open across an upgrade, fails without them.
    pauses: tuple[()] = ()
    time_spent: tuple[()] = ()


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
        [SentExplanation.of(step, size) for step in comment.proof],
        comment.lesson,
        [size.index(flag) for flag in move.wrong_flags],
    )


def respond(request: Request) -> SentReview:
    return answer_review(request.json(SentReplay))
