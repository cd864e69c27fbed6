"""`minewise selfplay`: how often the solver wins."""

import os
import secrets
import signal
import time
from collections.abc import Iterator
from functools import partial
from typing import Annotated

import typer

from minewise.cli.generate import SizeArgument
from minewise.cli.terminal import JsonOption, write_json
from minewise.rules import Size
from minewise.solver.selfplay import Start, win_interval, wins_game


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
    from rich.console import Console
    from rich.progress import track

    play = partial(_play, Size.parse(size), secrets.token_hex(8) if seed is None else seed, start)
    played = _in_parallel(play, games, min(jobs or os.cpu_count() or 1, games))
    console = Console(stderr=True)
    wins, seconds = 0, 0.0
    for won, took in track(
        played, "Playing", games, console=console, transient=True, disable=not console.is_terminal
    ):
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


def _play(size: Size, seed: str, start: Start, number: int) -> tuple[bool, float]:
    began = time.process_time()
    return wins_game(size, f"{seed}/{number}", start), time.process_time() - began


def _in_parallel(
    play: partial[tuple[bool, float]], games: int, jobs: int
) -> Iterator[tuple[bool, float]]:
    import multiprocessing

    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C is for this process, which then ends the others.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        yield from pool.imap_unordered(play, range(games), chunksize=min(games // jobs, 20))
