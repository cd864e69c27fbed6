"""Which address gets which answer."""

from functools import partial
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Match, Route, WebSocketRoute

from minewise.server.api import api_route
from minewise.server.coaching import analysis, drills, fields, hints, odds, reviews
from minewise.server.content import Content
from minewise.server.offline import MANIFEST_PATH, OFFLINE_PATH, manifest, service_worker
from minewise.server.options import Options
from minewise.server.pages import PAGES, RACE, PageRenderer
from minewise.server.races.door import Door
from minewise.server.races.invitation import invitation
from minewise.server.races.messages import SOCKET_PATH
from minewise.server.release import Release
from minewise.server.responses import asset_response, page_response
from minewise.server.services import Services

WEB = Path(__file__).parent.parent / "web"


def create_app(web: Path = WEB, options: Options | None = None) -> Starlette:
    """The game as an ASGI application. The folder `web` is read once, here."""
    options = options or Options()
    services = Services(options)
    door = Door(services.lobby, services.limits, services.metrics, options.public_url)
    release = Release(web)
    renderer = PageRenderer(release)
    health = {"name": "minewise", "version": version("minewise"), "release": release.id}
    not_found = renderer.render_message("missing.html")
    fixed = {page.path: renderer.render(page) for page in PAGES} | {
        OFFLINE_PATH: renderer.render_message("offline.html"),
        "/service-worker.js": service_worker(release),
        MANIFEST_PATH: manifest(release),
    }

    def fixed_route(path: str, content: Content) -> Route:
        async def show(request: Request) -> Response:
            return page_response(request, content)

        return Route(path, show)

    async def asset(request: Request) -> Response:
        found = release.assets.get(request.path_params["path"])
        if found is None:
            raise HTTPException(404)
        return asset_response(request, found)

    async def healthz(request: Request) -> Response:
        # Still 200 without the store: every server shares it, and solo play goes on.
        races = "ok" if services.store.available else "unavailable"
        return JSONResponse(health | {"races": races}, headers={"cache-control": "no-store"})

    async def metrics(request: Request) -> Response:
        text = generate_latest(services.metrics.registry)
        return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def missing(request: Request, error: Exception) -> Response:
        return _without_last_slash(request) or page_response(request, not_found, status=404)

    app = Starlette(
        routes=[
            *(fixed_route(path, content) for path, content in fixed.items()),
            fixed_route(RACE.path + "/{code}", fixed[RACE.path]),
            Route(release.url("") + "{path:path}", asset),
            Route("/healthz", healthz),
            Route("/metrics", metrics),
            WebSocketRoute(SOCKET_PATH, door.serve),
            api_route(
                "GET",
                "/api/invitation/{code}",
                partial(invitation, options=options),
                services.limits,
            ),
            *(
                route
                for part in (hints, fields, reviews, odds, drills, analysis)
                for route in part.routes(services)
            ),
        ],
        lifespan=services.running,
        exception_handlers={404: missing},
    )
    # Starlette's redirect names a scheme and host, which behind a proxy are not the player's.
    app.router.redirect_slashes = False
    return app


def _without_last_slash(request: Request) -> Response | None:
    """A redirect from `/daily/` to `/daily`, or None if that is no route either."""
    path, query = request.scope["path"].rstrip("/"), request.scope["query_string"].decode("latin-1")
    scope = {**request.scope, "path": path}
    if path == request.scope["path"] or all(
        route.matches(scope)[0] == Match.NONE for route in request.app.routes
    ):
        return None
    return RedirectResponse(quote(path) + (f"?{query}" if query else ""))
