"""The routes `/healthz` and `/metrics`."""

from importlib.metadata import version

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from minewise.server.services import Services


def monitoring_routes(services: Services, release_id: str) -> list[Route]:
    health = {"name": "minewise", "version": version("minewise"), "release": release_id}
    database = services.database

    async def healthz(request: Request) -> Response:
        if database:
            await database.wait_for_first_try()
        # Still 200 without the store: every server shares it, and solo play goes on.
        races = "ok" if services.store.available else "unavailable"
        profiles = "off" if not database else "ok" if database.available else "unavailable"
        state = {"races": races, "profiles": profiles}
        return JSONResponse(health | state, headers={"cache-control": "no-store"})

    async def metrics(request: Request) -> Response:
        if database:
            await database.wait_for_first_try()
        text = generate_latest(services.metrics.registry)
        return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return [Route("/healthz", healthz), Route("/metrics", metrics)]
