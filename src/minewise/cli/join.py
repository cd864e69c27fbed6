"""`minewise join`: a bot takes a seat in a race."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from minewise.cli.signals import exit_on_sigterm
from minewise.cli.terminal import BOT_HELP, JsonOption, say, write_json
from minewise.rules import InputError

if TYPE_CHECKING:
    from minewise.bots.messages import Result

_OUTCOMES = {"won": "Won", "lost": "Lost", "draw": "Drew", "void": "No result"}


def join(
    url: Annotated[str, typer.Argument(help="The link to a duel, a room or a co-op game.")],
    bot: Annotated[str, typer.Argument(help=BOT_HELP)],
    name: Annotated[
        str | None, typer.Option(help="What the others see. By default, the function's name.")
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, help="How many rounds. In a duel, it offers rematches.")
    ] = 1,
    as_json: JsonOption = False,
) -> None:
    """Seat a bot in the race or room at an address."""
    from minewise.bots.address import read_address
    from minewise.bots.client import Client
    from minewise.bots.player import Player
    from minewise.server.names import LONGEST_NAME

    address = read_address(url)
    if name is None:
        name = bot.rpartition(":")[2][:LONGEST_NAME]
    elif len(name) > LONGEST_NAME:
        raise InputError(f"A name has at most {LONGEST_NAME} characters, not {len(name)}.")
    with (
        exit_on_sigterm(),
        Player(bot, _remark) as player,
        closing(Client(address, name, player, _remark).play(rounds)) as results,
    ):
        for result in results:
            if as_json:
                write_json({"outcome": result.outcome, "place": result.place})
            else:
                say([_sentence(result)])


def _remark(text: str) -> None:
    say([text], aside=True)


def _sentence(result: "Result") -> str:
    place = f": place {result.place} of {result.players}" if result.place else ""
    return f"{_OUTCOMES.get(result.outcome, result.outcome)}{place}. {result.message}"
