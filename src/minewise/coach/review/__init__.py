"""A game's review: each move judged by what could be known then, never by how it turned out."""

from minewise.coach.messages.review import LESSONS
from minewise.coach.review.comments import Comment
from minewise.coach.review.judge import Judgement, Verdict
from minewise.coach.review.moves import ReviewedMove
from minewise.coach.review.report import Review, review

__all__ = ["LESSONS", "Comment", "Judgement", "Review", "ReviewedMove", "Verdict", "review"]
