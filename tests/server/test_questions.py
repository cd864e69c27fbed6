"""The API over HTTP: its routes, large requests, and clients or servers that leave early."""

import asyncio
import json
import time
from contextlib import AsyncExitStack, closing

import httpx
import pytest
from starlette.requests import Request

from minewise import api
from minewise.formats import LARGEST_FILE_BYTES
from minewise.rules import InputError
from minewise.server.limits import LimitError
from minewise.server.limits import bodies as bodies_module
from minewise.server.limits.bodies import BodyReader
from minewise.server.options import Options
from minewise.server.routes.json_route import api_route
from minewise.server.routes.questions import run_in_worker
from minewise.server.services import Services
from minewise.server.workers.pool import BusyError
from tests.api.examples import BODIES
from tests.looping import in_a_loop

LARGEST = bytes(LARGEST_FILE_BYTES)


def request_of(body, address="192.0.2.1", whole=True, leaves=False):
    events = asyncio.Queue()
    events.put_nowait({"type": "http.request", "body": body, "more_body": not whole})
    if leaves:
        events.put_nowait({"type": "http.disconnect"})
    return Request({"type": "http", "client": (address, 1)}, events.get)


def endless(_body):
    time.sleep(3600)


@in_a_loop
async def test_large_bodies_are_held_up_to_a_limit_and_small_ones_beyond_it():
    bodies = BodyReader()

    async def hold(body, address):
        assert await held.enter_async_context(bodies.read(request_of(body, address))) == body

    for _ in range(2):
        async with AsyncExitStack() as held:
            with pytest.raises(InputError, match="limit of 4 MB"):
                await hold(LARGEST + b"0", "192.0.2.1")
            for address in ["192.0.2.1", "192.0.2.2"] * 8:
                await hold(LARGEST, address)
            with pytest.raises(LimitError, match="limit of 32 MB"):
                await hold(LARGEST, "192.0.2.1")
            with pytest.raises(BusyError, match="limit of 64 MB"):
                await hold(LARGEST, "192.0.2.3")
            await hold(bytes(60_000), "192.0.2.1")


@in_a_loop
async def test_a_body_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(bodies_module, "_TIMEOUT_SECONDS", 0)
    with pytest.raises(InputError, match="to arrive"):
        await BodyReader().read(request_of(b"{", whole=False)).__aenter__()


@in_a_loop
async def test_work_ends_when_its_client_goes_or_the_server_stops(tmp_path):
    services = Services(Options(data_dir=tmp_path))
    route = api_route(
        "POST", "/", lambda asked: run_in_worker(asked, services, endless), services.limits
    )
    with closing(services.pool):
        await route.endpoint(request_of(b"", leaves=True))
        waiting = asyncio.create_task(route.endpoint(request_of(b"")))
        await asyncio.sleep(0)
        waiting.cancel()
        assert "server is stopping" in json.loads((await waiting).body)["error"]
        while services.pool.jobs:
            await asyncio.sleep(0.01)


@pytest.fixture(scope="module")
def client(server_url):
    with httpx.Client(base_url=f"{server_url}/api/", trust_env=False, timeout=60) as started:
        yield started


@pytest.mark.parametrize("name", BODIES)
def test_each_question_has_its_route_with_the_answer_that_the_api_gives(client, name):
    response = client.post(name, content=BODIES[name])
    assert (response.status_code, response.headers["content-type"]) == (200, "application/json")
    assert response.content == api.handle(name, BODIES[name])


def test_a_routes_query_reaches_its_question(client):
    reading = client.post("read", content="01é\n01H", params={"meanings": '{"é":"flag"}'}).json()
    assert reading["position"]["cells"] == "01a019"


@pytest.mark.parametrize(
    ("body", "cause"), [(b"", "empty"), (LARGEST + b"0", "limit of 4 MB")], ids=["empty", "large"]
)
def test_bad_input_is_refused_and_the_server_goes_on(client, body, cause):
    refusal = client.post("read", content=body)
    assert (refusal.status_code, cause in refusal.json()["error"]) == (400, True)
    assert client.post("read", content=BODIES["read"]).status_code == 200
