"""A socket whose every send waits for ever. A real one needs megabytes before it does."""

import asyncio

from minewise.server.options import Options
from minewise.server.races.handshake import Handshake
from minewise.server.services import Services
from tests.looping import in_a_loop, until
from tests.race_server.scripted_socket import Socket


@in_a_loop
async def test_nothing_piles_up_for_a_deaf_client_and_once_replaced_it_cannot_write(tmp_path):
    services = Services(Options(data_dir=tmp_path))
    handshake = Handshake(services.lobby, services.limits, services.metrics, None)
    async with services.running(None):
        deaf = Socket("a", reads=False, opponent="friend")
        tasks = [asyncio.create_task(handshake.serve(deaf))]
        await until(lambda: deaf.view)
        rival, again = (Socket(token, reads=True, code=deaf.view["code"]) for token in "ba")
        for socket in (rival, again):
            tasks.append(asyncio.create_task(handshake.serve(socket)))
            await until(lambda socket=socket: socket.view)
        rival.say(type="pong")
        await until(lambda: again.view["phase"] != "waiting")
        assert len(deaf.sent) == 1
        deaf.say(type="pong")
        await until(lambda: len(deaf.sent) == 2)
        assert deaf.sent[1]["cause"] == "replaced"
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
