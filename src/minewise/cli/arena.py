"""`minewise arena`: bots play the same fields, and the best is named."""

import secrets
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from minewise.cli.parallel import JobsOption, in_parallel, with_progress
from minewise.cli.selfplay import GamesOption, SeedOption, StartOption
from minewise.cli.signals import exit_on_sigterm
from minewise.cli.terminal import BOT_HELP, JsonOption, SizeArgument, say, write_json
from minewise.rules import Size
from minewise.solver.selfplay import Start, win_interval

if TYPE_CHECKING:
    from minewise.bots.arena import Arena, Played
    from minewise.bots.scores import Scores


def arena(
    size: SizeArgument,
    bots: Annotated[list[str], typer.Argument(help=BOT_HELP)],
    games: GamesOption = 1000,
    start: StartOption = Start.MODERN,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots on the same fields, and say which is better."""
    from minewise.bots.arena import Arena, check_bots
    from minewise.bots.scores import Scores

    fields = Arena(Size.parse(size), secrets.token_hex(8) if seed is None else seed, start, games)
    scores = Scores(len(bots))
    with exit_on_sigterm(), closing(_games(fields, bots, jobs)) as played:
        check_bots(bots)
        for game in with_progress(played, games, "Playing"):
            scores.add(game)

    if as_json:
        write_json(_as_data(bots, scores))
    else:
        say([f"Games: {games} on {fields.size}, with the seed {fields.seed}", ""])
        say([*_table(bots, scores), *_verdicts(bots, scores)])
    faults = sorted(scores.first_faults.items())
    say((f"The first fault of {bots[bot]}: {fault}" for bot, fault in faults), aside=True)


def _games(fields: "Arena", bots: list[str], jobs: int | None) -> "Generator[tuple[Played, ...]]":
    """For each field in turn, how each bot did."""
    tasks = range(len(fields.batch_starts) * len(bots))
    batches = in_parallel(partial(_play_batch, fields, bots), tasks, jobs)
    for same_fields in zip(*[batches] * len(bots), strict=True):
        yield from zip(*same_fields, strict=True)


def _play_batch(fields: "Arena", bots: list[str], task: int) -> "list[Played]":
    batch, bot = divmod(task, len(bots))
    # At Ctrl-C a pool terminates its processes, and each must first end its bot.
    with exit_on_sigterm():
        return fields.play_batch(bots[bot], fields.batch_starts[batch])


def _as_data(bots: list[str], scores: "Scores") -> dict[str, object]:
    rows = [
        {"name": name, "wins": wins, "interval": win_interval(wins, scores.games), "faults": faults}
        for name, wins, faults in zip(bots, scores.wins, scores.faults, strict=True)
    ]
    best, *others = scores.best_first
    leads = [
        {"bot": best, "over": other, "lead": lead.difference, "interval": (lead.low, lead.high)}
        for other in others
        for lead in [scores.lead(best, other)]
    ]
    return {"games": scores.games, "bots": rows, "leads": leads}


def _table(bots: list[str], scores: "Scores") -> Iterator[str]:
    width, digits = max(map(len, bots)), max(4, len(str(scores.games)))
    yield f"{'Bot':{width}}  {'Wins':>{digits}}    Rate  {'95% interval':>16}  Faults"
    for name, wins, faults in zip(bots, scores.wins, scores.faults, strict=True):
        rate, (low, high) = wins / scores.games, win_interval(wins, scores.games)
        interval = f"{low:.1%} to {high:.1%}"
        yield f"{name:{width}}  {wins:{digits}}  {rate:6.1%}  {interval:>16}  {faults:6}"


def _verdicts(bots: list[str], scores: "Scores") -> Iterator[str]:
    """The bot with most wins against each of the others."""
    best, *others = scores.best_first
    for other in others:
        lead = scores.lead(best, other)
        verdict = "is better than" if lead.low > 0 else "is not shown to be better than"
        yield ""
        yield f"{bots[best]} {verdict} {bots[other]}."
        yield (
            f"It leads by {100 * lead.difference:.1f} points "
            f"(paired 95% interval {100 * lead.low:.1f} to {100 * lead.high:.1f}). "
            f"Fields that only one won: {scores.won_alone[best, other]} "
            f"against {scores.won_alone[other, best]}."
        )
