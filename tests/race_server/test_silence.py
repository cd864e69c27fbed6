"""What counts as a silent link, at either end of it."""

import asyncio
from contextlib import asynccontextmanager

from minewise.race import Timing
from minewise.server.options import Options
from minewise.server.races import connection
from minewise.server.races.handshake import Handshake
from minewise.server.services import Services
from tests.looping import in_a_loop, until
from tests.race_server.scripted_socket import Socket


@asynccontextmanager
async def served(services, socket):
    handshake = Handshake(services.lobby, services.limits, services.metrics, None)
    async with services.running(None):
        task = asyncio.create_task(handshake.serve(socket))
        await until(lambda: socket.sent)
        yield
        task.cancel()
        await asyncio.wait([task])


@in_a_loop
async def test_a_deal_that_outlasts_the_lease_is_not_the_players_silence(tmp_path, monkeypatch):
    services, clock = Services(Options(data_dir=tmp_path)), [0]
    create = services.store.create

    async def create_slowly(code, data):
        clock[0] += 60
        return await create(code, data)

    monkeypatch.setattr(connection, "monotonic", lambda: clock[0])
    monkeypatch.setattr(services.store, "create", create_slowly)
    async with served(services, socket := Socket("a", reads=True, opponent="friend")):
        assert socket.sent[0]["type"] == "update"


@in_a_loop
async def test_a_player_who_only_points_is_pinged_and_never_runs_out_of_commands(
    tmp_path, monkeypatch
):
    clock = [0]
    monkeypatch.setattr(connection, "monotonic", lambda: clock[0])
    services = Services(Options(data_dir=tmp_path, timing=Timing(lease=1500)))
    async with served(services, socket := Socket("a", reads=True, opponent="coop")):
        runner = services.lobby.runners[socket.view["code"]]
        (member,) = runner.race.presence.players
        member.commands, member.seen = 11_990, member.seen + 60_000
        clock[0] += 1
        for cell in range(20):
            socket.say(type="select", cell=cell)
        await until(lambda: socket.sent[-1]["type"] in ("ping", "goodbye"))
        assert socket.sent[-1]["type"] == "ping"
        assert member.commands == 11_990
