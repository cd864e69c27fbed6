"""What `minewise progress` writes."""

from collections.abc import Sequence

import typer

from minewise.coach.messages.insights import NAMES
from minewise.coach.words import sentences
from minewise.training.advice import advise
from minewise.training.pace import SINGLE_NUMBERS
from minewise.training.ranking import Finding, rank
from minewise.training.summary import HABITS, Summary
from minewise.training.totals import Totals

_ROW = "{:28}{:>8}{:>9}{:>13}{:>10}{:>8}"


def as_data(totals: Totals) -> dict[str, object]:
    def figures(finding: Finding) -> dict[str, object]:
        names = ("moves", "median_ms", "lost_ms", "mistakes", "losses", "sureness")
        return {name: getattr(finding, name) for name in names}

    findings = rank(totals)
    return {
        "games": totals.games,
        "weaknesses": [each.topic for each in findings if each.is_named],
        "techniques": [
            {"technique": each.topic} | figures(each)
            for each in findings
            if each.topic not in HABITS
        ],
        "habits": [
            {"habit": each.topic} | figures(each) for each in findings if each.topic in HABITS
        ],
    }


def print_progress(totals: Totals, dated: Sequence[tuple[str, Summary]]) -> None:
    games = f"{totals.games:,} game{'s' * (totals.games != 1)}"
    typer.secho(f"What to work on, from {games} ({totals.losses:,} lost)", bold=True)
    items, remark = advise(totals, dated)
    if remark:
        typer.echo(remark)
    for number, item in enumerate(items, 1):
        typer.echo(f"\n{number}. {item.name}\n   {sentences(item.size, item.sureness, item.trend)}")
        if len(item.weeks) > 1:
            costs = ", ".join(f"{week.cost:.2f}" for week in item.weeks)
            typer.echo(f"   {item.weeks_title}, by week from {item.weeks[0].start}: {costs}")
    heading = _ROW.format("", "Moves", "Median", "Lost a game", "Mistakes", "Losses")
    typer.secho(f"\n{heading}", bold=True)
    for each in rank(totals):
        lost = f"{each.lost_ms / totals.games / 1000:.1f} s"
        cells = (f"{each.moves:,}", f"{each.median_ms / 1000:.2f} s" if each.moves else "")
        typer.echo(
            _ROW.format(
                NAMES[each.topic],
                *cells,
                "" if each.topic in SINGLE_NUMBERS else lost,
                f"{each.mistakes:,}",
                f"{each.losses:,}",
            )
        )
