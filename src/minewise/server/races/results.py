"""Tells a player how a race that they left has ended, without bringing them back to it."""

from msgspec import Struct
from starlette.requests import Request

from minewise.race import Member, Race, View, view_of
from minewise.race.log import Leave, Resign
from minewise.server.races.codes import player_id, read_code
from minewise.server.races.lobby import Lobby
from minewise.server.races.runner import Runner
from minewise.server.races.visitor import Visitor
from minewise.store import StoreUnavailableError

RESULT_PATH = "/api/race/{code}/result"


class Answer(Struct, frozen=True):
    known: bool
    """False if the log is gone, and to all but its players, so that this is no way to try codes."""
    view: View | None = None
    """The player's last view, once it has a result."""


async def result(request: Request, lobby: Lobby) -> Answer:
    """It tells of a room's latest round. With `?resign`, a player who is away gives up first."""
    if not (code := read_code(request.path_params["code"])):
        return Answer(known=False)
    player, visitor = player_id(request.headers.get("x-race-token", "")), Visitor()
    try:
        async with lobby.runner_for(code, visitor) as runner:
            if runner.lost:
                return Answer(known=True)
            race = runner.race
            member = race and race.presence.by_player.get(player)
            if not race or not member or not member.was_seated:
                return Answer(known=False)
            if race.is_under_way and not runner.is_running_a_race:
                await visitor.catch_up(runner)
            if "resign" in request.query_params and runner.is_running_a_race:
                await _resign_if_away(runner, race, member, visitor)
            return Answer(True, view_of(race, member, code) if race.decision else None)
    except StoreUnavailableError:
        return Answer(known=True)


async def _resign_if_away(runner: Runner, race: Race, member: Member, visitor: Visitor) -> None:
    latest, rival = race.round, race.rival_of(member)
    assert latest
    # Any command from this player would win a duel whose rival is already overdue.
    if member.connected or member.link is None or (rival and latest.seats[rival].overdue):
        return
    runner.append(Resign(member.link, latest.number))
    runner.append(Leave(member.link))
    await visitor.catch_up(runner)
