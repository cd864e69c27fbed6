"""What decided one game, and where its time went."""

from collections import Counter

from minewise.coach.messages import insights as say
from minewise.coach.messages.review import TECHNIQUES
from minewise.coach.review import Review, Verdict
from minewise.coach.words import percent, seconds
from minewise.rules import Ending, cell_name, distance
from minewise.solver import Technique
from minewise.training.attribution import Attribution
from minewise.training.pace import LONGEST_WAIT_MS, SINGLE_NUMBERS, long_pauses, pace_of
from minewise.training.summary import IDLE_CLICKS, summary_of

WORKED_OUT, OTHER = "worked-out", "other"

_LEAST_LOST_MS, _LEAST_LOST_SHARE = 300, 0.02
_LEAST_SOLVED, _LEAST_SOLVED_SHARE = 3, 0.1
_ONE_POINT = 0.01


def deciding_line(review: Review, game: Attribution) -> str:
    """For a loss, luck or the mistake. For any other game, what cost most time."""
    if review.result == Ending.LOSS:
        return _cause_of_loss(review)
    if not game.waits and review.result == Ending.WIN:
        return say.FIRST_CELL_WON
    costs = [
        (ms, say.MOST_TIME.format(seconds=seconds(ms), subject=say.SUBJECTS[topic]))
        for topic, ms in _lost_by_topic(game).items()
    ]
    if pauses := _plain_pauses(game):
        ms, count = sum(pauses), len(pauses)
        costs.append((ms, say.MOST_TIME_IN_PAUSES.format(count, seconds=seconds(ms), count=count)))
    ms, line = max(costs, default=(0, ""))
    return line if ms >= max(_LEAST_LOST_MS, _LEAST_LOST_SHARE * review.time_ms) else say.EVEN_PACE


def time_by_topic(game: Attribution) -> dict[str, int]:
    """All of the game's milliseconds, the most first."""
    spent = Counter({IDLE_CLICKS: sum(game.idle_ms.values())})
    for wait in game.waits:
        spent[str(wait.idea or (WORKED_OUT if wait.is_known else OTHER))] += wait.ms
    spent[OTHER] += sum(move.wait_ms for move in game.moves) - spent.total()
    return {topic: ms for topic, ms in spent.most_common() if ms}


def on_course_ms(review: Review) -> int | None:
    """A lost game's time had all its 3BV gone at that speed. None after too short a start."""
    least = max(_LEAST_SOLVED, _LEAST_SOLVED_SHARE * review.bbbv)
    if review.result != Ending.LOSS or review.bbbv_solved < least or not review.time_ms:
        return None
    return round(review.time_ms * review.bbbv / review.bbbv_solved)


def _lost_by_topic(game: Attribution) -> dict[str, int]:
    """A summary caps each wait, so that a break is no habit. Here all of it counts."""
    lost = {topic: tally.lost_ms for topic, tally in summary_of(game).topics.items()}
    for wait in game.waits if pace_of(game.waits) else ():
        if wait.idea and wait.idea not in SINGLE_NUMBERS:
            lost[wait.idea] += max(wait.ms - LONGEST_WAIT_MS, 0)
    return lost


def _plain_pauses(game: Attribution) -> list[int]:
    """The time lost in each long pause that no idea's lost time takes in."""
    pace, pauses = pace_of(game.waits), long_pauses(game)
    if not pace:
        return [wait.ms for wait in pauses]
    plain = (wait for wait in pauses if wait.idea in (None, *SINGLE_NUMBERS))
    return [round(wait.ms - pace.usual_ms(wait)) for wait in plain]


def _cause_of_loss(review: Review) -> str:
    """It names the idea that the review's proof uses."""
    move, lesson = review.moves[-1], review.comments[-1].lesson
    judgement = move.judgement
    if judgement.estimated:
        return say.NOT_JUDGED
    if move.verdict == Verdict.OPENING:
        return say.FIRST_CELL_LOST
    if not move.is_mistake:
        return say.COIN_TOSS if judgement.coin_toss else say.SOUND_GUESS
    if move.in_fair_game and move.verdict == Verdict.NEEDLESS_GUESS:
        return _safe_instead(review)
    if move.wrong_flags:
        return say.PROVABLY_WRONG_FLAGS if move.in_fair_game else say.WRONG_FLAG
    if move.verdict == Verdict.FORCED_GUESS:
        risk, best = judgement.risk or 0, judgement.best_risk or 0
        # The solver's choice looks ahead, so it may be as risky as the move, or more.
        line = say.POOR_GUESS if risk - best > _ONE_POINT else say.POOR_GUESS_PLAIN
        return line.format(risk=percent(risk), best=percent(best))
    is_blunder = move.verdict == Verdict.BLUNDER
    if lesson not in TECHNIQUES:
        return say.BLUNDER_PLAIN if is_blunder else say.NEEDLESS_GUESS_PLAIN
    if lesson == Technique.SATISFIED and not is_blunder:
        return say.NEEDLESS_GUESS_SATISFIED
    line = say.BLUNDER if is_blunder else say.NEEDLESS_GUESS
    return line.format(technique=TECHNIQUES[Technique(lesson)])


def _safe_instead(review: Review) -> str:
    move, comment = review.moves[-1], review.comments[-1]
    safe = min(comment.marks["safe"], key=lambda cell: (distance(cell, move.move.cell), cell))
    place = cell_name(safe)
    if move.wrong_flags:
        return say.SAFE_INSTEAD_OF_CHORD.format(place=place)
    if comment.lesson == Technique.SATISFIED:
        return say.SAFE_INSTEAD_SATISFIED.format(place=place)
    if comment.lesson not in TECHNIQUES:
        return say.SAFE_INSTEAD_PLAIN.format(place=place)
    return say.SAFE_INSTEAD.format(place=place, technique=TECHNIQUES[Technique(comment.lesson)])
