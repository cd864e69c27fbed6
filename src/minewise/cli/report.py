"""A review in a terminal: the figures, the move that mattered, and what else is worth a look."""

from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from minewise.cli.drawing import draw_explanation
from minewise.cli.terminal import printable
from minewise.coach.messages import insights as say
from minewise.coach.review import LESSONS, Review, Verdict
from minewise.formats.positions import position_before
from minewise.rules import Ending, Replay, cell_name
from minewise.solver import fewest_clicks
from minewise.training.attribution import Attribution, attribute
from minewise.training.one_game import on_course_ms, time_by_topic
from minewise.training.pace import long_pauses

_RESULTS = {Ending.WIN: "Won in", Ending.LOSS: "Lost after", Ending.UNFINISHED: "Unfinished after"}
_MOST_PAUSES = 5
_TONES = {"plain": "", "good": "green", "luck": "yellow", "mistake": "red"}


def print_report(replay: Replay, review: Review) -> None:
    console = Console(highlight=False)

    def section(title: str, lines: Iterable[Text | str]) -> None:
        if texts := [Text(line) if isinstance(line, str) else line for line in lines]:
            console.print(Text(title, "bold"), *texts, sep="\n", soft_wrap=not console.is_terminal)

    game = attribute(replay, review.moves)
    section(
        f"{_RESULTS[review.result]} {_seconds(review.time_ms, 3)}", _figures(replay, review, game)
    )
    if (key := review.key_move) is None:
        console.print(review.summary)
    else:
        comment = review.comments[key]
        words = f"{comment.title} {comment.sentence}"
        section("\nThe move that mattered", [_move(review, key), words])
        position = position_before(replay, key + 1)
        for explanation in comment.proof:
            draw_explanation(position, explanation)
    others = (at for at in review.turning_points if at != key)
    section("\nOther risks", (_move(review, at) for at in others))
    pauses = (
        Text.assemble(
            f"{_seconds(wait.ms):>9}  ",
            _move(review, wait.at),
            f", by {say.SUBJECTS[wait.idea]}" if wait.idea else "",
        )
        for wait in long_pauses(game)[:_MOST_PAUSES]
    )
    section("\nThe longest pauses, and the move after each", pauses)
    spent = [(say.NAMES[topic], ms) for topic, ms in time_by_topic(game).items()]
    section("\nWhere the time went", (f"{_seconds(ms):>9}  {what}" for what, ms in spent))
    missed = review.missed.items()
    section("\nWorth practising", (f"{times:>8}x  {LESSONS[lesson]}" for lesson, times in missed))


def _figures(replay: Replay, review: Review, game: Attribution) -> Iterable[str]:
    yield f"Field     {replay.layout.size}"
    if replay.player:
        yield f"Player    {printable(replay.player)}"
    speed = "" if review.speed is None else f", {review.speed:.2f} a second"
    yield f"3BV       {review.bbbv_solved:,} of {review.bbbv:,}{speed}"
    if review.efficiency is not None:
        wasted, fewest = game.clicks.wasted, len(fewest_clicks(replay.layout))
        efficiency = f"efficiency {review.efficiency:.0f}%"
        yield f"Clicks    {len(review.moves):,}, {wasted:,} wasted; {efficiency}"
        yield f"Fewest    {fewest:,} clicks found for the whole field"
        travel = round(game.clicks.travel)
        yield f"Travel    {travel:,} cell{'s' * (travel != 1)}"
    if (course := on_course_ms(review)) is not None:
        yield f"On course {_seconds(course)} at this speed"
    verdicts = Counter(move.verdict for move in review.moves)
    counts = [f"{each} {verdicts[each]:,}" for each in Verdict if verdicts[each]]
    if unjudged := sum(move.judgement.estimated for move in review.moves):
        counts.append(f"too much work to judge {unjudged:,}")
    if counts:
        yield f"Verdicts  {', '.join(counts)}"


def _move(review: Review, at: int) -> Text:
    move, comment = review.moves[at].move, review.comments[at]
    what = f"Move {at + 1} at {_seconds(move.time_ms)}, {move.kind} {cell_name(move.cell)}: "
    return Text.assemble(what, (comment.label, _TONES[comment.tone]))


def _seconds(time_ms: int, decimals: int = 1) -> str:
    return f"{time_ms / 1000:.{decimals}f} s"
