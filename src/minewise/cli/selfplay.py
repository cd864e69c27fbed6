"""`minewise selfplay`: how often the solver wins."""

import secrets
import time
from functools import partial
from typing import Annotated

import typer

from minewise.cli.parallel import JobsOption, in_parallel, with_progress
from minewise.cli.terminal import JsonOption, SizeArgument, write_json
from minewise.rules import Size
from minewise.solver.selfplay import Start, win_interval, wins_game

GamesOption = Annotated[int, typer.Option(min=1, max=10**9, help="How many games.")]
StartOption = Annotated[
    Start,
    typer.Option(help="classic: a corner, only that cell safe. modern: an opening at (3, 3)."),
]
SeedOption = Annotated[str | None, typer.Option(help="The same seed plays the same games.")]

Played = tuple[bool, float]
"""Whether a game was won, and its CPU seconds."""


def selfplay(
    size: SizeArgument,
    games: GamesOption = 1000,
    start: StartOption = Start.MODERN,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let the solver play many games, and report its win rate."""
    play = partial(_play, Size.parse(size), secrets.token_hex(8) if seed is None else seed, start)
    played = in_parallel(play, range(games), jobs, most_at_once=20)
    wins, seconds = 0, 0.0
    for won, took in with_progress(played, games, "Playing"):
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


def _play(size: Size, seed: str, start: Start, number: int) -> Played:
    began = time.process_time()
    return wins_game(size, f"{seed}/{number}", start), time.process_time() - began
