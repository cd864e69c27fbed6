"""`minewise selfplay`: how often the solver wins."""

import os
import secrets
import signal
import time
from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from minewise.cli.terminal import JsonOption, SizeArgument, write_json
from minewise.rules import Size
from minewise.solver.selfplay import Start, win_interval, wins_game

Played = tuple[bool, float]
"""Whether a game was won, and its CPU seconds."""


def selfplay(
    size: SizeArgument,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many games.")] = 1000,
    start: Annotated[
        Start,
        typer.Option(help="classic: a corner, only that cell safe. modern: an opening at (3, 3)."),
    ] = Start.MODERN,
    seed: Annotated[str | None, typer.Option(help="The same seed plays the same games.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes. By default, one for each core.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Let the solver play many games, and report its win rate."""
    play = partial(_play, Size.parse(size), secrets.token_hex(8) if seed is None else seed, start)
    played = _in_parallel(play, games, min(jobs or _cores(), games))
    wins, seconds = 0, 0.0
    for won, took in _with_progress(played, games):
        wins, seconds = wins + won, seconds + took

    (low, high), cpu_ms = win_interval(wins, games), 1000 * seconds / games
    if as_json:
        write_json(
            {"games": games, "wins": wins, "interval": [low, high], "cpu_ms_per_game": cpu_ms}
        )
    else:
        typer.echo(
            f"Won {wins} of {games}: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"
        )
        typer.echo(f"{cpu_ms:.1f} ms of CPU time a game")


def _cores() -> int:
    """Those that this process may use, which in a container can be few of the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(size: Size, seed: str, start: Start, number: int) -> Played:
    began = time.process_time()
    return wins_game(size, f"{seed}/{number}", start), time.process_time() - began


def _with_progress(played: Iterator[Played], games: int) -> Iterator[Played]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(played, games, description="Playing")


def _in_parallel(play: partial[Played], games: int, jobs: int) -> Iterator[Played]:
    import multiprocessing

    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C is for this process, which then ends the others. They inherit deafness to it, so that
    # it holds while they start; on Windows they cannot, and set it themselves.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    listening = signal.signal(*deaf)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        signal.signal(signal.SIGINT, listening)
        yield from pool.imap_unordered(play, range(games), chunksize=min(games // jobs, 20))
