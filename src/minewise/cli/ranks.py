"""`minewise ranks`: what a host does about the entries on their leaderboards."""

from typing import Annotated

import typer

from minewise.cli.database import DatabaseOption, DataDirOption, hosts_database
from minewise.cli.terminal import JsonOption, say, utc_date, write_json
from minewise.rules import InputError

ranks = typer.Typer(
    rich_markup_mode=None, help="List and remove a server's leaderboard entries. It may be running."
)


@ranks.command("list")
def list_entries(
    field: Annotated[str, typer.Argument(help="A standard size, or daily.")],
    period: Annotated[
        str | None, typer.Option(metavar="day|week|all", help="By default, the longest.")
    ] = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="By default today, in UTC.")
    ] = None,
    most: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many entries.")] = 50,
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """List a leaderboard's entries, best first."""
    from minewise.server.ranks.board_names import board_named
    from minewise.store.sql.boards import top

    board = board_named(field, period, date)
    with hosts_database(data_dir, database) as opened:
        entries = opened.read(lambda connection: top(connection, board, most))
    if as_json:
        keys = ("place", "game", "profile", "name", "time_ms", "ended", "review")
        write_json({"entries": [{key: getattr(each, key) for key in keys} for each in entries]})
    elif not entries:
        say(["This board has no entries."])
    else:
        row = "{:>5}  {:>8}  {:10}  {:18}  {:>16}  {}".format
        say([row("Place", "Seconds", "Date", "Game", "Profile", "Name")])
        for it in entries:
            day = utc_date(it.ended)
            say([row(it.place, f"{it.time_ms / 1000:.3f}", day, it.game, it.profile, it.name)])


@ranks.command()
def remove(
    game: Annotated[str, typer.Argument(help="As `minewise ranks list` gives it.")],
    data_dir: DataDirOption = None,
    database: DatabaseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take a game off every leaderboard. Its player's next best then stands."""
    from minewise.store.sql.ranked_games import remove

    with hosts_database(data_dir, database) as opened:
        removed = game.isascii() and opened.write(lambda connection: remove(connection, game))
    if not removed:
        raise InputError(f"No game has the id {game[:40]!r}. `minewise ranks list` gives the ids.")
    if as_json:
        write_json({"game": game, "profile": removed.profile, "time_ms": removed.time_ms})
    else:
        say([f"Game {game} is removed: {removed.time_ms / 1000:.3f} s on {removed.field}."])
