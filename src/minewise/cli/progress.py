"""`minewise progress`: what to work on, from many games."""

from __future__ import annotations

from collections import deque
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minewise.cli.parallel import JobsOption, in_parallel, with_progress
from minewise.cli.terminal import JsonOption, say, write_json
from minewise.rules import InputError

if TYPE_CHECKING:
    from minewise.training.summary import Summary

# Enough to make up for starting a reader, and few enough to keep the bar moving.
_GAMES_A_BATCH = 25
_GAMES_A_WEEK = 200


def progress(
    paths: Annotated[
        list[Path],
        typer.Argument(
            help="Replays, sets of them, folders of them, or Minewise backups.",
            metavar="PATH",
            readable=False,
        ),
    ],
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what there is most to gain from, over many games."""
    from minewise.cli.collection import Collection, Skipped, summarise_all
    from minewise.cli.progress_report import as_data, print_progress
    from minewise.training.totals import Totals
    from minewise.training.trend import MOST_WEEKS

    found, totals = Collection(), Totals()
    for path in paths:
        found.add(path)
    sources, skipped = found.sources, found.skipped
    batches = [sources[at : at + _GAMES_A_BATCH] for at in range(0, len(sources), _GAMES_A_BATCH)]
    done = chain.from_iterable(in_parallel(summarise_all, batches, jobs))
    latest_weeks = sorted({source.week for source in sources} - {""})[-MOST_WEEKS:]
    by_week = {week: deque["Summary"](maxlen=_GAMES_A_WEEK) for week in latest_weeks}
    counted: set[str] = set()
    for game, source in zip(with_progress(done, len(sources), "Reviewing"), sources, strict=True):
        if isinstance(game, Skipped):
            skipped.append(game)
        elif game.id not in counted:
            counted.add(game.id)
            totals.add(game.summary)
            if source.week in by_week:
                by_week[source.week].append(game.summary)

    say((f"Skipped {path}: {reason}" for path, reason in skipped), aside=True)
    if not totals.games:
        raise InputError("No game was found to review.")
    if as_json:
        write_json(as_data(totals) | {"skipped": [each._asdict() for each in skipped]})
    else:
        print_progress(totals, [(week, game) for week, games in by_week.items() for game in games])
